// A WebSocket that notices when it has died, as after a locked screen or a change of access point, and comes back.
import {canInflate, listen} from "./inflate.js"

const quietMs = 2500 // until a ping, and again until the link is in doubt
const patienceMs = 6000
const mostConnecting = 3
// Closing a socket that is still connecting can break all of Safari's, so there each is left to open or fail by itself.
// Chromium would hold every later one back behind it for four minutes, so elsewhere it is given up in the end.
const handshakeMs = /Apple/.test(navigator.vendor) ? undefined : 30000

/** @param {SocketOwner} owner */
export function keepConnected(owner) {
	/** @type {WebSocket | undefined} the one that is open */
	let socket
	let seeking = false // a new socket, beside one that is in doubt or in place of one that has gone
	let connecting = 0
	let attempt = 0
	let timer = 0
	let failures = 0
	let unopened = 0 // sockets in a row, though the host answered a request
	let unheard = 0 // sockets in a row that opened and gave no message

	/** Sets the one next step, which ends any attempt under way. @param {() => void} action @param {number} ms */
	function next(action, ms) {
		clearTimeout(timer)
		timer = setTimeout(action, ms)
		return ++attempt
	}

	/** @param {Ask} request */
	function send(request) {
		if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(request))
	}

	function close() {
		next(() => {}, 0)
		if (socket) socket.onmessage = socket.onclose = null
		socket?.close()
		socket = undefined
		seeking = false
	}

	function retry() {
		seeking = true
		// At random, so that a whole class does not knock at once.
		next(open, Math.min(250 * ++failures, 1500) * (1 + Math.random()))
		owner.troubled({open: !!socket, unopened})
	}

	function drop() {
		close()
		retry()
	}

	// On bad Wi-Fi a socket that has stalled often recovers before a new one opens, so it is kept until then.
	function ping() {
		send({type: "ping"})
		next(retry, quietMs)
	}

	/** @param {WebSocket} opened */
	function adopt(opened) {
		close()
		socket = opened
		unheard++
		listen(opened, text => {
			if (socket !== opened) return
			const message = JSON.parse(text)
			unheard = 0
			if (message.type !== "error") failures = 0
			unopened = 0
			seeking = false
			next(ping, quietMs)
			owner.heard(message)
		}, () => socket === opened && drop())
		unopened = 0
		next(retry, patienceMs)
		owner.opened()
	}

	function connect() {
		const mine = next(retry, patienceMs)
		unopened++
		if (connecting >= mostConnecting) return
		// Every second such socket is plain, in case this browser holds back what it has inflated.
		const query = canInflate && unheard % 2 === 0 ? "?deflate=1" : ""
		const fresh = new WebSocket(`${location.origin.replace("http", "ws")}/ws${query}`)
		connecting++
		if (handshakeMs) setTimeout(() => fresh.readyState === WebSocket.CONNECTING && fresh.close(), handshakeMs)
		fresh.onopen = () => {
			connecting--
			fresh.onclose = null
			if (seeking && owner.wanted()) adopt(fresh)
			else fresh.close()
		}
		fresh.onclose = () => {
			connecting--
			if (mine === attempt) retry()
		}
	}

	// Firefox waits longer after each socket that fails, up to a minute. So none is tried until the host answers.
	async function open() {
		if (!owner.wanted()) return
		seeking = true
		const probe = new AbortController()
		const mine = next(() => probe.abort(), patienceMs)
		const answer = await fetch("/icon.svg", {method: "HEAD", cache: "no-store", signal: probe.signal}).catch(() => null)
		if (mine !== attempt) return
		if (answer?.ok) return connect()
		unopened = 0
		retry()
	}

	for (const event of ["visibilitychange", "online"]) {
		addEventListener(event, () => document.hidden || (socket && !seeking ? ping() : open()))
	}
	return {open, close, drop, send}
}
