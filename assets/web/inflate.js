// Reads a WebSocket's messages. Those that the host compresses come in binary frames, as lines of one zlib stream.

export const canInflate = !!window.DecompressionStream

/** @param {WebSocket} socket @param {(text: string) => void} heard @param {() => void} closed after the last message */
export function listen(socket, heard, closed) {
	/** @type {WritableStreamDefaultWriter | undefined} */
	let writer
	let written = Promise.resolve()

	/** @param {ReadableStreamDefaultReader<string>} reader */
	async function read(reader) {
		for (let rest = "", piece; (piece = (await reader.read()).value) !== undefined;) {
			const lines = (rest + piece).split("\n")
			rest = lines.pop() ?? ""
			// Each has a task of its own, so that a fault in one is reported as any other is.
			for (const line of lines) queueMicrotask(() => heard(line))
		}
	}

	socket.binaryType = "arraybuffer"
	socket.onmessage = ({data}) => {
		if (typeof data === "string") return heard(data)
		if (!writer) {
			const stream = new DecompressionStream("deflate")
			writer = stream.writable.getWriter()
			read(stream.readable.pipeThrough(new TextDecoderStream()).getReader()).catch(closed)
		}
		written = writer.write(new Uint8Array(data)).catch(() => {})
	}
	socket.onclose = () => (writer ? written.then(() => setTimeout(closed)) : closed())
}
