import assert from "node:assert/strict";
import { test } from "node:test";
import { noticeLanguage } from "../../functions/engine/languages/notice-language.ts";

const noticed = (task, ...texts) => Promise.all(texts.map((text) => noticeLanguage(text, task)));

test("Spanish is noticed in a passage, a short sentence and a list, with or without its accents", async () => {
  const texts = [
    "El gato come pan. La niña mira la luna.",
    "Mi papa tiene un camion rojo.",
    "EL PERRO CORRE EN EL PARQUE",
  ];
  assert.deepEqual(await noticed("passage", ...texts), ["spanish", "spanish", "spanish"]);
  assert.deepEqual(await noticed("word-list", "casa perro gato mesa sol luna agua pan"), ["spanish"]);
  assert.deepEqual(await noticed("word-list", "Casa\nMesa\nGato\nPerro\nLuna\nAgua\nLibro\nNiño"), ["spanish"]);
});

test("other languages and alphabets are neither English nor Spanish", async () => {
  const texts = ["O menino gosta de jogar bola.", "Con mèo đang ngủ trên ghế.", "Кошка спит на кровати."];
  assert.deepEqual(await noticed("sentence", ...texts), ["other", "other", "other"]);
});

test("names, borrowed words, nonsense words and letters are English", async () => {
  const found = [
    ...(await noticed(
      "sentence",
      "María and José ate tamales.",
      "Lola, Nina, Pedro!",
      "Twas brillig, and the slithy toves",
    )),
    ...(await noticed("word-list", "cal tob mip ruz hef vab", "los del con por las", "bavim tolep mizo kerdat pilun")),
    ...(await noticed(
      "word-list",
      "Monday Tuesday Friday April",
      "Anna Oliver Maria Noah Emma Liam",
      "Ohio Texas Nevada Florida",
    )),
    ...(await noticed("nonsense-words", "el la de los")),
    ...(await noticed("letter-names", "a o y e u")),
  ];
  assert.deepEqual(new Set(found), new Set(["english"]));
});
