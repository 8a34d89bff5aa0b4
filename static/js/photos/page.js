import { answerByKeyboard } from "./answering.js";
import { sendFilesOf } from "./sending.js";

const send = document.querySelector("form#send");
if (send instanceof HTMLFormElement) sendFilesOf(send);

const answer = document.querySelector("form.answer");
if (answer instanceof HTMLFormElement) answerByKeyboard(answer);
