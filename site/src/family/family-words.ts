import type { Season } from "../../../functions/contract/calendar.ts";
import type { Risk } from "../../../functions/contract/screening.ts";
import type { TaskMeasure } from "../../../functions/contract/tasks.ts";
import { gradeName } from "../wording/people.ts";
import { SEASONS } from "../wording/screening.ts";

const en = {
  locale: "en-US",
  title: (name: string) => `How ${name} is reading`,
  grade: gradeName,
  simulated: "Simulated student: all of this is made up.",
  seasons: SEASONS,
  verdict: (name: string): Record<Risk, string> => ({
    low: `${name} is on track in reading.`,
    some: `${name} would benefit from some extra practice in reading.`,
    high: `${name} needs extra support in reading, and we can work on it together.`,
    "no-norm": `These scores have no benchmark to compare them with, so they do not say whether ${name} is on track.`,
  }),
  unscreened: (name: string) => ({
    exempt: `${name} is exempt from reading screening, so there is no result.`,
    "practice-only": `${name} has read for practice this year, but has not yet had the screening that gives a result.`,
    "not-yet": `${name} has not been screened yet this school year, so there is no result.`,
  }),
  provisional: {
    review: "A teacher still has to check this result, so it may change.",
    measure: "Part of the screening is still to be given, so this result may change.",
  },
  measure: "What we checked",
  measures: {
    "letter-names": "Naming letters",
    "letter-sounds": "Saying letters' sounds",
    segmentation: "Breaking words into sounds",
    "nonsense-sounds": "Sounds in made-up words",
    "nonsense-words": "Made-up words read whole",
    "rapid-naming": "Seconds to name 50 things (fewer is better)",
    "word-list": "Reading a list of words",
    passage: "Reading a story",
    "passage-accuracy": "Accuracy in a story",
  } satisfies Record<TaskMeasure, string>,
  languages: { spanish: "in Spanish", other: "in another language" },
  units: "Most scores are the number right in one minute.",
  goalIs: "goal",
  basis: (measures: string, sources: string) => `The result comes from: ${measures}. The goals are ${sources}.`,
  sources: { dibels: "borrowed from the DIBELS 8 test", norms: "from national norms", district: "the district's own" },
  latest: (name: string, date: string, wcpm: string, accuracy: number) =>
    `On ${date}, ${name} read ${wcpm} words correctly in one minute, and got ${accuracy} of every 100 words right.`,
  goal: (wcpm: string, date: string) => `Our goal is ${wcpm} words a minute by ${date}.`,
  otherGoal: (name: string, value: string, date: string) => `Our goal for “${name}” is ${value} by ${date}.`,
  rating: (points: string) => `By our teachers' standard, the reading rates ${points} out of 7.`,
  typical: (wcpm: string) => `A typical reader in this grade read ${wcpm} words a minute at the time of the screening.`,
  strengths: "Going well",
  next: "What comes next",
  home: "How you can help at home",
  tips: [
    "Listen to your child read aloud for 10 minutes a day. Reading the same story again helps.",
    "When a word is hard, wait a few seconds, then help to sound it out.",
    "Read to your child and talk about the story, in any language.",
  ],
  earlyTips: [
    "Point out letters around you, and say their names and sounds together.",
    "Play with sounds: say a short word slowly, sound by sound, and let your child guess it.",
    "Read to your child every day and talk about the story, in any language.",
  ],
  caution:
    "A short reading is one look at a child, not a diagnosis. A teacher or a computer scores it, and teachers can correct it. Please bring any questions to your child's teacher.",
};

const es: typeof en = {
  locale: "es-US",
  title: (name) => `Cómo va ${name} en lectura`,
  grade: (grade) => (grade < 0 ? "Prekínder" : grade === 0 ? "Kínder" : `Grado ${grade}`),
  simulated: "Estudiante simulado: todos estos datos son ficticios.",
  seasons: { fall: "Otoño", winter: "Invierno", spring: "Primavera" } satisfies Record<Season, string>,
  verdict: (name) => ({
    low: `${name} va por buen camino en la lectura.`,
    some: `A ${name} le vendría bien un poco más de práctica de lectura.`,
    high: `${name} necesita más apoyo en lectura, y podemos trabajar juntos para lograrlo.`,
    "no-norm": `Estos resultados no tienen una meta de referencia, así que no indican si ${name} va por buen camino.`,
  }),
  unscreened: (name) => ({
    exempt: `${name} tiene una exención de la evaluación de lectura, así que no hay resultado.`,
    "practice-only": `${name} ha leído para practicar este año, pero aún no ha hecho la evaluación que da un resultado.`,
    "not-yet": `${name} aún no ha hecho la evaluación este año escolar, así que no hay resultado.`,
  }),
  provisional: {
    review: "Un maestro aún debe revisar este resultado, así que puede cambiar.",
    measure: "Aún falta una parte de la evaluación, así que este resultado puede cambiar.",
  },
  measure: "Lo que evaluamos",
  measures: {
    "letter-names": "Nombrar letras",
    "letter-sounds": "Decir los sonidos de las letras",
    segmentation: "Separar palabras en sonidos",
    "nonsense-sounds": "Sonidos de palabras inventadas",
    "nonsense-words": "Palabras inventadas enteras",
    "rapid-naming": "Segundos para nombrar 50 cosas (menos es mejor)",
    "word-list": "Leer una lista de palabras",
    passage: "Leer un texto",
    "passage-accuracy": "Precisión al leer un texto",
  },
  languages: { spanish: "en español", other: "en otro idioma" },
  units: "La mayoría de los resultados son aciertos en un minuto.",
  goalIs: "meta",
  basis: (measures, sources) => `El resultado se basa en: ${measures}. Las metas provienen ${sources}.`,
  sources: { dibels: "de la prueba DIBELS 8", norms: "de normas nacionales", district: "del distrito" },
  latest: (name, date, wcpm, accuracy) =>
    `El ${date}, ${name} leyó correctamente ${wcpm} palabras en inglés en un minuto y acertó ${accuracy} de cada 100 palabras.`,
  goal: (wcpm, date) => `Nuestra meta es llegar a ${wcpm} palabras por minuto para el ${date}.`,
  otherGoal: (name, value, date) => `Nuestra meta en “${name}” es llegar a ${value} para el ${date}.`,
  rating: (points) => `Según el criterio de nuestros maestros, la lectura obtiene ${points} de 7 puntos.`,
  typical: (wcpm) => `En la época de la evaluación, lo habitual en este grado era leer ${wcpm} palabras por minuto.`,
  strengths: "Lo que va bien",
  next: "Los próximos pasos",
  home: "Cómo puede ayudar en casa",
  tips: [
    "Escuche a su hijo o hija leer en voz alta 10 minutos al día. Repetir el mismo cuento ayuda.",
    "Si una palabra es difícil, espere unos segundos y luego ayude a decirla sonido por sonido.",
    "Léale y conversen sobre el cuento, en cualquier idioma.",
  ],
  earlyTips: [
    "Señale las letras que vean a su alrededor y digan juntos sus nombres y sonidos.",
    "Jueguen con los sonidos: diga una palabra corta despacio, sonido por sonido, y deje que la adivine.",
    "Léale todos los días y conversen sobre el cuento, en cualquier idioma.",
  ],
  caution:
    "Una lectura breve es solo una muestra, no un diagnóstico. La califica un maestro o una computadora, y los maestros pueden corregirla. Si tiene preguntas, hable con el maestro o la maestra.",
};

export const FAMILY_WORDS = { en, es };
export type FamilyWords = typeof en;
export type Language = keyof typeof FAMILY_WORDS;
