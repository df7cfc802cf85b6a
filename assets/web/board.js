// The gomoku board. A tap aims and a second confirms, and arrows mend an aim that a finger missed.
import {send} from "./client.js"
import {h} from "./dom.js"
import {tr} from "./language.js"
import {isMe, live} from "./state.js"
import {button} from "./widgets.js"

/** @type {Record<string, [string, number, number]>} */
const arrows = {ArrowLeft: ["←", -1, 0], ArrowUp: ["↑", 0, -1], ArrowDown: ["↓", 0, 1], ArrowRight: ["→", 1, 0]}

let aimed = {position: "", point: ""}

/** @param {string} [pos] @returns {string[]} */
export const pointsOf = pos => pos?.match(/pass|[a-z]\d+/g) ?? []

/** @param {Stones} table @param {number} move from 0 @returns {Stone} */
export const stoneOf = (table, move) => ((table.options.first === "black") === (move % 2 === 0) ? "black" : "white")

/** @param {Stone} stone */
export const stoneName = stone => (stone === "black" ? tr("Black") : tr("White"))

/** @param {Stones} table */
export const mayPlace = table => !!table.to_act && isMe(table.to_act) && !table.may_choose

/** Columns and rows count from 1 at the top left. @param {string} point @param {number} size */
export const placeOf = (point, size) => ({cx: point.charCodeAt(0) - 96, cy: size + 1 - +point.slice(1)})

/** @param {Stones} table */
function geometry(table) {
	const {size} = table.options
	const position = `${table.game} ${table.step}`
	const within = (/** @type {number} */ line) => Math.min(Math.max(Math.round(line), 1), size)
	/** @param {string} point */
	const place = point => placeOf(point, size)
	/** @param {number} x @param {number} y */
	const pointAt = (x, y) => String.fromCharCode(96 + within(x)) + (size + 1 - within(y))
	const aim = () => (mayPlace(table) && aimed.position === position ? aimed.point : "")
	const aimAt = (/** @type {string} */ point) => (aimed = {position, point})
	/** @param {string} arrow */
	const nudge = arrow => {
		const {cx, cy} = place(aim() || pointsOf(table.moves.replace(/pass/g, "")).pop() ||
			pointAt((size + 1) / 2, (size + 1) / 2))
		aimAt(aim() || table.moves ? pointAt(cx + arrows[arrow][1], cy + arrows[arrow][2]) : pointAt(cx, cy))
	}
	const play = () => aim() && send("move", {point: aim(), step: table.step})
	return {size, place, pointAt, aim, aimAt, nudge, play}
}

/** @param {number} size */
function stars(size) {
	const low = size < 13 ? 3 : 4
	const middle = (size + 1) / 2
	const lines = size % 2 && size > 16 ? [low, middle, size + 1 - low] : [low, size + 1 - low]
	return [...lines.flatMap(x => lines.map(y => [x, y])), ...(size % 2 ? [[middle, middle]] : [])]
}

/** The square that the next stone of a renju opening must lie in, and the fifth moves on offer.
 * @param {Stones} table */
function openingMarks(table) {
	if (!table.prompt) return
	const {size, place} = geometry(table)
	const {reach} = table.prompt
	const corner = size / 2 - (reach ?? 0)
	return [
		reach !== undefined && h("rect.square", {x: corner, y: corner, width: 2 * reach + 1, height: 2 * reach + 1}),
		pointsOf(table.fifths).map(place).map(({cx, cy}, i) =>
			h("g.fifth", h("circle", {cx, cy, r: 0.46}), h("text", {x: cx, y: cy}, String.fromCharCode(65 + i))))
	]
}

/** An empty board, with the layers on it. @param {number} size @param {Props} props @param {...Child} layers */
export function drawBoard(size, props, ...layers) {
	const lines = Array.from({length: size}, (_, i) => i + 1)
	const margin = 0.3 + size / 28 // for the coordinates
	const span = size + margin - 0.1
	return h("svg", {id: "board", viewBox: `${0.7 - margin} 0.4 ${span} ${span}`, "font-size": span / 38, ...props},
		h("path.lines", {d: lines.map(i => `M1 ${i}H${size}M${i} 1V${size}`).join("")}),
		stars(size).map(([cx, cy]) => h("circle", {cx, cy, r: 0.11})),
		h("g", {"aria-hidden": "true"}, lines.map(i => [
			h("text", {x: i, y: size + margin / 2 + 0.36}, String.fromCharCode(96 + i)),
			h("text", {x: 0.62 - margin / 2, y: i}, size + 1 - i)
		])),
		...layers)
}

/** @param {Stones} table */
export function board(table) {
	const {size, place, pointAt, aim, aimAt, nudge, play} = geometry(table)
	const moves = pointsOf(table.moves)
	const target = aim() && place(aim())
	const taken = pointsOf(table.moves + (table.forbidden ?? ""))
	return drawBoard(size, {
		role: "application",
		tabindex: 0,
		"aria-label": tr("Board. Aim with the arrow keys, and play with Enter."),
		onclick(/** @type {MouseEvent & { currentTarget: SVGSVGElement }} */ event) {
			const {x, y} = new DOMPoint(event.clientX, event.clientY)
				.matrixTransform(event.currentTarget.getScreenCTM()?.inverse())
			if (pointAt(x, y) === aim()) play()
			else aimAt(pointAt(x, y))
		},
		onkeydown(/** @type {KeyboardEvent} */ event) {
			if (event.key in arrows) nudge(event.key)
			else if (event.key === "Enter" || event.key === " ") play()
			else return
			event.preventDefault()
		}
	},
	target && h("path.sights", {d: `M1 ${target.cy}H${size}M${target.cx} 1V${size}`}),
	openingMarks(table),
	h("g", moves.map((point, i) => point !== "pass" &&
		h("circle", {...place(point), r: 0.46, class: stoneOf(table, i)}))),
	pointsOf(table.forbidden).map(place).map(({cx, cy}) =>
		h("path.forbidden", {d: `M${cx - 0.22} ${cy - 0.22}l.44 .44m0 -.44l-.44 .44`})),
	/\d$/.test(table.moves) && h("circle.last", {...place(moves[moves.length - 1]), r: 0.15}),
	pointsOf(table.winning_line).map(point => h("circle.won", {...place(point), r: 0.44})),
	target && h("circle.aim", {...target, r: 0.5, class: !taken.includes(aim()) && stoneOf(table, moves.length)}))
}

/** @param {Table} table */
export function aimControls(table) {
	const {aim, nudge, play} = geometry(table)
	const move = pointsOf(table.moves).indexOf(aim())
	const label = move >= 0 ? `${aim()} · ${stoneName(stoneOf(table, move))}`
		: aim() ? (table.prompt?.picks ? tr("Keep {0}", aim()) : tr("Play {0}", aim())) : tr("Tap a point")
	return h(".aiming",
		Object.entries(arrows).map(([arrow, [sign]]) =>
			button(arrow, sign, () => nudge(arrow), {disabled: !mayPlace(table)})),
		button("play", label, play, {class: "main", disabled: !aim() || move >= 0 || !live()}),
		h("span.unseen", {role: "status"}, aim() && label))
}
