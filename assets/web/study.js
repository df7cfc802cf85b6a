// The study board that the host is showing.
import {drawBoard, placeOf, pointsOf, stoneOf} from "./board.js"
import {h} from "./dom.js"
import {tr} from "./language.js"
import {tab} from "./storage.js"

/** @type {Record<string, string>} */
const outlines = {
	circle: "m-.24 0a.24 .24 0 0 0 .48 0a.24 .24 0 0 0-.48 0",
	square: "m-.22-.22h.44v.44h-.44z",
	triangle: "m0-.27l.24 .43h-.48z",
	cross: "m-.22-.22l.44 .44m0-.44l-.44 .44"
}

/** @param {ShownBoard} shown @returns {Scene} */
export function studyScene(shown) {
	const place = (/** @type {string} */ point) => placeOf(point, shown.options.size)
	const moves = pointsOf(shown.moves)
	/** @type {Map<string, Stone>} */
	const stones = new Map()
	for (const point of pointsOf(shown.black)) stones.set(point, "black")
	for (const point of pointsOf(shown.white)) stones.set(point, "white")
	moves.forEach((point, i) => point !== "pass" && stones.set(point, stoneOf(shown, i)))

	/** @param {string} point @param {string | number} label @param {number} size */
	const write = (point, label, size) => h("text", {
		x: place(point).cx, y: place(point).cy, "font-size": size, class: `on-${stones.get(point) ?? "white"}`
	}, label)
	const status = stoneOf(shown, moves.length) === "black" ? tr("Black to play") : tr("White to play")
	const board = drawBoard(shown.options.size, {role: "img", "aria-label": `${tr("Study board")}: ${moves.join(" ")}`},
		[...stones].map(([point, stone]) => h("circle", {...place(point), r: 0.46, class: stone})),
		moves.map((point, i) => point !== "pass" && !shown.marks.some(mark => mark.point === point) &&
			write(point, i + 1, i < 99 ? 0.48 : 0.38)),
		shown.marks.map(({kind, point, label}) => h("g.mark",
			!stones.has(point) && h("circle", {...place(point), r: 0.38}),
			kind === "label" ? write(point, label, label.length > 1 ? 0.42 : 0.62) : h("path", {
				d: `M${place(point).cx} ${place(point).cy}${outlines[kind]}`, class: `on-${stones.get(point)}`
			}))))
	return {
		name: "study",
		title: shown.title || tr("Study board"),
		note: `${tr("Shown by the host")} · ${status}`,
		news: `${moves[moves.length - 1] ?? ""} ${shown.comment}`,
		back: () => tab.set("board-hidden", true),
		body: [board, shown.comment && h("section.card", h("p.comment", {id: "comment"}, shown.comment))]
	}
}
