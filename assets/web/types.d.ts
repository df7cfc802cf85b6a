// The types that the page's JSDoc names. Only tsc reads this file. Those of the protocol are parts of messages.d.ts.

type Message = { [Type in keyof Messages]: { type: Type } & Messages[Type] }[keyof Messages];
type Ask = { type: string; [field: string]: unknown };

type Named = { player: number; name: string };
type Welcome = Named & Pick<Messages["welcome"], "token" | "code">;
type Refusal = Omit<Messages["error"], "request"> & { request?: string };
type Hall = Messages["hall"];
type You = Partial<Messages["you"]> & Pick<Messages["you"], "challenges">;
type Lobby = Messages["lobby"];
type Person = Lobby["players"][number];
type RoomInfo = Lobby["rooms"][number];
type TableInfo = Lobby["tables"][number];
type ChatLine = Messages["chat"]["lines"][number];
type Scope = ChatLine["scope"];

type RoomState = Messages["room"];
type RoomOptions = RoomState["options"];
type Translated = NonNullable<RoomState["game_title"]>;
type Seat = Messages["seat"];
type Roster = Messages["roster"];
type Standing = Roster["standings"][number];
type Leaders = NonNullable<Roster["leaders"]>;
type Position = NonNullable<RoomState["position"]>;
type Form = Messages["form"];
type Block = Form["page"][number];
type FieldInfo = Form["decided"][number];
type RoundOutcome = Messages["outcomes"]["rounds"][number];
type Result = Messages["result"];
type ResultLine = Result["closest"][number];
type YourRound = Messages["your_round"];
type RoundPage = Messages["round"];

type TableState = Messages["table"];
type Rules = TableState["options"];
type TableSeat = TableState["seats"][number];
type Outcome = NonNullable<TableState["outcome"]>;
type Stone = Rules["first"];
type Choice = TableState["choices"][number];
type TournamentInfo = Messages["tournaments"]["tournaments"][number];
type TournamentPage = Messages["tournament"];
type BoardRow = TournamentPage["boards"][number];
type Profile = Messages["profile"];
type PlayerResults = Profile["total"];
// What a board shows.
type Stones = Pick<TableState, "options" | "moves"> & Partial<TableState>;
type ShownBoard = NonNullable<Messages["study_board"]["board"]>;
// Where the player is in the club's screens. `tab` is the standings, the boards or the ladder.
interface ClubPlace { tab: number; page?: number; round?: number; tournament?: number; player?: number; game?: number }
type OfferKind = NonNullable<TableState["offer"]>["kind"];

// The page's own picture. `at` is when the host's times were true.

interface Room extends RoomState {
	at: number; seat: Seat; roster: Roster; history: YourRound[]; known: number; fetching?: boolean; result?: Result;
	page?: RoundPage; wanted?: { round: number; page: number }; unconfirmed?: Entry; late?: Entry;
	form?: Form; outcomes: RoundOutcome[]; earlier?: [Form, RoundOutcome]; corrections?: Record<string, string>;
}
// The parts of a room's screen that depend on its game.
interface GameView {
	rules(room: Room): Child; entry(room: Room): Child; result(room: Room): Child; plots(room: Room): Child;
	history(room: Room): Child; inBrief(room: Room): string | undefined; roundTitle?(room: Room): string;
}
// A row of values or of means, by the keys of their fields.
type Shown = Record<string, string | number>;
// `before` is what the host had accepted until then.
interface Entry { round: number; numbers: string[]; before: string[] }
interface Table extends TableState { at: number }
interface Talk { lines: ChatLine[]; draft: string; problem: string; other?: Named }
interface SentLine { key: string; text: string; other?: Named; after: number; at: number }
// What a hello says of who we are.
interface Claim { name: string; pin?: string; member?: string; code?: string; newcomer?: boolean; ask_host?: boolean }
interface State {
	link: "out" | "joining" | "online" | "lost";
	cause?: Refusal; // what ended or interrupted the link
	waiting?: number; // for the host's approval, under this number
	doubted?: boolean; // a ping has gone unanswered
	blocked?: boolean; // the host answers requests, but no socket opens
	settled?: boolean; // whether the host has said where we are
	me: Welcome; hall: Hall; you: You; lobby?: Lobby; room?: Room; table?: Table; frozenAt?: number; refusal?: Refusal;
	board?: ShownBoard; // that the host is showing
	tournaments: TournamentInfo[]; club: Partial<Pick<Messages, "tournament" | "ladder" | "profile" | "game_record">>;
	pages: Record<string, number>; talks: Map<string, Talk>;
}

interface View { tag: string; props: Props; children: Map<unknown, View | string> }
type Child = View | string | number | false | undefined | Child[];
type Props = Record<string, unknown>;
interface SocketOwner {
	opened(): void; heard(message: Message): void; wanted(): boolean;
	troubled(link: { open: boolean; unopened: number }): void;
}
interface Question { title: string; warning: string; yes: string; no?: string }
interface Sheet { title: string; body: Child }
interface Scene { name: string; title: string; note?: string; back?: () => void; body: Child; news?: string; call?: string }
interface Series<Round> { name: string; look: string; value: (round: Round) => number | undefined }
type Typed = Event & { target: HTMLInputElement };
