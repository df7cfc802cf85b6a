// The options of a gomoku table: in words, and as a form.
import {send} from "./client.js"
import {h} from "./dom.js"
import {tr} from "./language.js"
import {live} from "./state.js"
import {button, closeSheet, showSheet} from "./widgets.js"
import {joined} from "./wording.js"

const clocks = [[0, 0, 0], [15, 0, 0], [30, 0, 0], [60, 0, 0], [0, 180, 2], [0, 300, 3], [0, 600, 5], [0, 1200, 10]]
	.map(([move_seconds, base_seconds, increment_seconds]) => ({move_seconds, base_seconds, increment_seconds}))

const ruleNames = () => ({freestyle: tr("Freestyle"), standard: tr("Standard"), renju: tr("Renju")})

/** @param {number} seconds */
const duration = seconds => (seconds % 60 ? tr("{0} s", seconds) : tr("{0} min", seconds / 60))

/** @param {Partial<Rules>} rules */
function describeClock({move_seconds: move, base_seconds: base, increment_seconds: added}) {
	if (move) return tr("{0} a move", duration(move))
	return base ? duration(base) + (added ? ` + ${duration(added)}` : "") : ""
}

/** @param {Rules} rules */
export const describeRules = rules => joined(`${rules.size} × ${rules.size}`, ruleNames()[rules.rule],
	rules.swap2 && tr("Swap2"), rules.first === "white" && tr("White first"), describeClock(rules))

const meanings = () => ({
	freestyle: tr("Five or more in a row wins."),
	standard: tr("Exactly five wins; six or more does not."),
	renju: tr("Black may not make 3-3, 4-4 or six in a row.")
})

/** @type {Rules} */
const draft = {size: 15, rule: "freestyle", first: "black", swap2: false, ...clocks[0]}
let askOwner = false

/** @param {object} part */
const isDrafted = part => Object.entries(part).every(([name, value]) => Reflect.get(draft, name) === value)

/** @param {string} id @param {string} label @param {[string, object][]} choices each with what it sets */
const select = (id, label, choices) => h("label", label, h("select", {
	id,
	value: String(Math.max(choices.findIndex(([, part]) => isDrafted(part)), 0)),
	onchange(/** @type {Typed} */ event) {
		Object.assign(draft, choices[+event.target.value][1])
		if (draft.rule === "renju") draft.first = "black"
	}
}, choices.map(([name], i) => h("option", {value: String(i)}, name))))

/** Asks for the rules of a new table, or of a challenge. @param {Named} [rival] */
export const rulesSheet = rival => showSheet(() => ({
	title: rival ? tr("Challenge {0}", rival.name) : tr("Open a table"),
	body: [
		h(".pairs",
			select("size", tr("Board size"),
				Array.from({length: 17}, (_, i) => [`${i + 9} × ${i + 9}`, {size: i + 9}])),
			select("rule", tr("Rule"), Object.entries(ruleNames()).map(([rule, name]) => [name, {rule}])),
			select("opening", tr("Opening"), [
				[tr("Free opening"), {first: "black", swap2: false}],
				[tr("Swap2"), {first: "black", swap2: true}],
				[tr("White first"), {first: "white", swap2: false}]
			]),
			select("clock", tr("Clock"), clocks.map(clock => [describeClock(clock) || tr("No clock"), clock]))),
		h("small", meanings()[draft.rule], " ",
			draft.swap2 && tr("One places three stones, and the other picks a colour.")),
		!rival && h("label.row",
			h("input", {id: "ask", type: "checkbox", checked: askOwner, onchange: () => (askOwner = !askOwner)}),
			tr("Ask me before someone joins")),
		button("agree", rival ? tr("Send the challenge") : tr("Open the table"), () => {
			closeSheet()
			send(rival ? "challenge" : "open_table", {player: rival?.player, options: draft, ask_owner: askOwner})
		}, {class: "main", disabled: !live()})
	]
}))
