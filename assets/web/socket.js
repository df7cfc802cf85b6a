// A WebSocket that notices when it has died, as after a locked screen or a change of access point, and comes back.

const quietMs = 4000
const patienceMs = 6000

/** @param {{ opened(): void, heard(message: Message): void, lost(): void, wanted(): boolean }} owner */
export function keepConnected(owner) {
	/** @type {WebSocket | undefined} */
	let socket
	let timer = 0
	let failures = 0

	/** @param {() => void} action @param {number} ms */
	function next(action, ms) {
		clearTimeout(timer)
		timer = setTimeout(action, ms)
	}

	/** @param {Ask} request */
	function send(request) {
		if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(request))
	}

	function close() {
		clearTimeout(timer)
		if (socket) socket.onopen = socket.onmessage = socket.onclose = null
		socket?.close()
		socket = undefined
	}

	function drop() {
		close()
		// At random, so that a whole class does not knock at once.
		next(open, Math.min(250 * ++failures, 2000) * (1 + Math.random()))
		owner.lost()
	}

	function ping() {
		send({type: "ping"})
		next(drop, patienceMs)
	}

	function open() {
		close()
		if (!owner.wanted()) return
		socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws`)
		socket.onopen = owner.opened
		socket.onclose = drop
		socket.onmessage = ({data}) => {
			const message = JSON.parse(data)
			if (message.type !== "error") failures = 0
			next(ping, quietMs)
			owner.heard(message)
		}
		next(drop, patienceMs)
	}

	for (const event of ["visibilitychange", "online"]) {
		addEventListener(event, () => document.hidden || (socket ? ping() : open()))
	}
	return {open, close, drop, send}
}
