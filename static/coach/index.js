// Everything of the coach's that the table page fetches, in one request, once it is wanted.
export { showHint } from "./hint.js";
export { guide } from "./lesson.js";
export { openReview } from "./review.js";
