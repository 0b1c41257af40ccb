// The peer: a two-player race on boardgame.io. Usage: server.cjs PORT VIEW_BYTES [DATABASE_URL]
const { Server, Origins } = require("boardgame.io/server");
const { PostgresStore } = require("bgio-postgres");

const [port, viewBytes, databaseUrl] = process.argv.slice(2);
const MOVES = 120;

function setup() {
  const view = { moves: 0, cars: [0, 0], roll: 0, course: [] };
  while (JSON.stringify(view).length < Number(viewBytes)) {
    view.course.push({ x: view.course.length, y: 3, shape: "straight" });
  }
  return view;
}

const race = {
  name: "race",
  setup,
  disableUndo: true,
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    roll({ G, ctx, random }) {
      G.roll = random.D6();
      G.cars[ctx.currentPlayer] += G.roll;
      G.moves += 1;
    },
  },
  endIf: ({ G }) => G.moves >= MOVES,
};

const db = databaseUrl ? new PostgresStore(databaseUrl, { logging: false }) : undefined;
Server({ games: [race], db, origins: [Origins.LOCALHOST] }).run({
  port: { host: "127.0.0.1", port: Number(port) },
});
