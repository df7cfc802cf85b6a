// This player's picture of the hall.

/** @returns {State} */
const fresh = () => ({
	link: "out",
	me: {player: 0, name: "", token: ""},
	hall: {title: "", chat: true, holding: false},
	you: {challenges: []},
	pages: {},
	talks: new Map(),
	muted: new Set()
})

export let state = fresh()

export function forgetAll() {
	state = fresh()
}

export const live = () => state.link === "online"

/** Stands still while the host's clocks do. */
export const gameTime = () => state.frozenAt ?? Date.now()

/** @param {number} [player] */
export const isMe = player => player === state.me.player

/** Why the last request was refused, if it was of this type. @param {string} type */
export const refusalOf = type => (state.refusal?.request === type ? state.refusal.message : "")

/** @param {Room} room */
export const closedRounds = room => room.round - Number(room.phase === "open")

/** A conversation, by a key such as "room 2" or "private 7". @param {string} key */
export function talk(key) {
	const found = state.talks.get(key) ?? {lines: [], unread: 0, draft: ""}
	state.talks.set(key, found)
	return found
}

/** @param {ChatLine} line @param {boolean} old */
export function hear(line, old) {
	const mine = isMe(line.from)
	const other = mine ? {player: line.to ?? 0, name: line.to_name ?? ""} : {player: line.from, name: line.name}
	const log = talk(`${line.scope} ${line.scope === "private" ? other.player : line.place}`)
	if (line.scope === "private") log.other = other
	if (state.muted.has(line.from) || log.lines.some(({id}) => id === line.id)) return
	log.lines = [...log.lines.slice(-199), line].sort((a, b) => a.id - b.id)
	if (!mine && !old) log.unread++
}

/** @param {RoomState} news */
export function enterRoom(news) {
	const room = state.room?.room === news.room ? state.room : {
		seat: {seated: false, ready: false, numbers: [], total: 0, rank: 0},
		roster: {round: 0, seats: 0, present: 0, ready: 0, submitted: 0, awaited: 0, page: 0, standings: []},
		history: [],
		known: 0
	}
	state.room = {...room, left_ms: undefined, ...news, at: Date.now()}
	// The roster comes in batches, and last round's marks must not stand in for this round's.
	const {roster} = state.room
	if (news.phase !== "open" || roster.round === news.round) return
	Object.assign(roster, {round: news.round, submitted: 0, awaited: roster.present})
	for (const row of roster.standings) row.submitted = false
}
