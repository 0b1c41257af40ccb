// The shapes of docs/api.md and docs/boards.md. Nothing loads this file at run time.

/**
 * @typedef {{type: string, [field: string]: any}} Action
 * @typedef {{label: string, [field: string]: any}} Hint
 * @typedef {{type: string, text: string, only?: number, [field: string]: any}} GameEvent
 * @typedef {{name: string, seat?: number | null, left_ms: number, total_ms: number}} Timer
 * @typedef {{winners: number[], ended_early?: boolean, [field: string]: any}} Result
 * @typedef {{member: string, name: string}} Person
 * @typedef {Node | string | number | false | null | undefined} Leaf
 * @typedef {Leaf | readonly (Leaf | readonly (Leaf | readonly Leaf[])[])[]} Child
 */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {string} display_name
 * @property {string | null} member
 * @property {string | null} bot
 * @property {boolean} connected
 * @property {(Person & {connected: boolean}) | null} stand_in
 * @property {string | null} role
 * @property {number} wins
 * @property {boolean} confirmed
 * @property {boolean} idle
 * @property {Person[]} open_to
 */

/**
 * @typedef {object} Ask
 * @property {number} seat
 * @property {string} kind
 * @property {string} prompt
 * @property {string} doing
 * @property {string} [key]
 * @property {Action[]} [actions]
 * @property {Hint[]} [hints]
 * @property {boolean} [optional]
 * @property {boolean} [timed]
 * @property {boolean} [unasked] a slow table is about to answer it
 * @property {number} [since] at a slow table, when it was first asked
 */

/** @typedef {Ask & {key: string, actions: Action[], hints: Hint[]}} MyAsk */

/**
 * @typedef {object} Settings
 * @property {"normal" | "fast" | "instant"} pace
 * @property {boolean} chat
 * @property {number | null} turn_seconds
 * @property {boolean} listed
 * @property {boolean} locked
 * @property {boolean} spectators
 * @property {boolean} wait_for_everyone
 * @property {boolean} hints
 * @property {boolean} slow
 * @property {boolean} auto_start
 */

/**
 * @template [View=any]
 * @template [Private=any]
 * @typedef {object} State
 * @property {number} seq
 * @property {"waiting" | "playing" | "finished"} status
 * @property {string} game
 * @property {Record<string, any>} options
 * @property {Settings} settings
 * @property {string} commitment
 * @property {boolean} paused
 * @property {number | null} [paused_at] only at a slow table
 * @property {boolean} resting
 * @property {string | null} fault
 * @property {string | null} rematch
 * @property {boolean} coached the game has reviews
 * @property {boolean} offers_hints
 * @property {number[]} hinted
 * @property {boolean} lesson
 * @property {boolean} in_club
 * @property {boolean} dealt by a tournament
 * @property {(Seat | null)[]} seats
 * @property {(string | null)[]} [roles]
 * @property {string | null} [cannot_start]
 * @property {Record<string, string | null>} [option_words]
 * @property {{count: number, people: Person[]}} watchers
 * @property {string | null} me
 * @property {string | null} host
 * @property {string | null} absent_host
 * @property {(Person & {claims: string, at: number})[]} knocks
 * @property {number | null} [move] only in a replay
 * @property {number[]} you
 * @property {View} view
 * @property {Record<string, Private>} private
 * @property {Ask[]} asks
 * @property {Timer[]} timers
 * @property {GameEvent[]} events
 * @property {Result | null} result
 * @property {string[]} [log]
 * @property {string} [build]
 */

/**
 * What the shell gives a board.
 * @typedef {object} Table
 * @property {string} id
 * @property {(ask: Ask, action: Action, timing?: {reactionMs?: number}) => Promise<boolean>} act
 * @property {(ask: Ask) => Action | undefined} sent the answer to this ask that is on its way
 * @property {() => Promise<any>} content
 * @property {(path: string) => string} url
 * @property {(method: string, path: string, body?: unknown) => Promise<any>} request
 * @property {(text: string) => void} announce
 * @property {(timer: Timer) => number} timeLeft milliseconds, as of now
 * @property {() => void} redraw
 * @property {number | null} activeSeat
 * @property {boolean} isReplay
 * @property {boolean} isBigScreen
 */

/**
 * One line of the result: a player, or a team.
 * @typedef {object} Score
 * @property {number[]} seats
 * @property {number} score
 * @property {number} [place] from `result.places`, where a tie on the score is broken
 * @property {string} [text] shown in place of the bare number
 * @property {string} [name] shown in place of the seats' names
 * @property {() => Child} [piece] drawn in place of the seats' badges
 */

/**
 * Why the game ended as it did.
 * @typedef {object} Verdict
 * @property {string} [sentence]
 * @property {Score[]} [scores]
 * @property {string | ((count: number) => string)} [unit] words an amount, such as "3 points"
 * @property {number} [goal] the score at the finish line
 * @property {boolean} [lowestWins]
 * @property {Child} [picture] drawn in place of the podium
 */

/**
 * What a board gives the shell.
 * @template [View=any]
 * @template [Private=any]
 * @typedef {object} Board
 * @property {(state: State<View, Private>) => void} draw
 * @property {(state: State<View, Private>, previous: State<View, Private>) => Promise<unknown>} [animate]
 * @property {(state: State<View, Private>) => string} describe
 * @property {(ask: MyAsk) => boolean} [handles]
 * @property {(ask: MyAsk) => boolean} [together]
 * @property {(state: State<View, Private>, ask: MyAsk, action: Action) => void} [preview]
 * @property {(state: State<View, Private>, ask: MyAsk, action: Action) => string | null} [nextTouch]
 * @property {Record<string, string>} tips
 * @property {(state: State<View, Private>, seat: number) => string | null} [seatStatus]
 * @property {(state: State<View, Private>) => string | null} [prompt]
 * @property {(state: State<View, Private>) => Verdict} [verdict]
 * @property {(state: State<View, Private>) => Child} [resultDetails]
 * @property {(state: State<View, Private>) => string} [noWinner]
 * @property {(state: State<View, Private>) => string | null} [again]
 */

/** @typedef {(root: HTMLElement, table: Table) => Board | Promise<Board>} Mount */

export {};
