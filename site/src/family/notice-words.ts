import type { Level } from "../../../functions/contract/screening.ts";
import { type NoticeWording, sameLanguage } from "../../../functions/contract/settings.ts";

const English = {
  title: "Notice of reading screening results",
  to: (name: string) => `To the family of ${name}`,
  levels: { high: "High risk", some: "Some risk", low: "Low risk" },
  result: "Result",
  texts: {
    high: "Our reading screening shows that {name} is at high risk of reading difficulties, and needs extra support now. A screening is not a diagnosis. We will check {name}'s progress and tell you how it goes. You may ask to meet us, or ask for an evaluation, at any time.",
    some: "Our reading screening shows that {name} is at some risk of reading difficulties, and would benefit from extra support. A screening is not a diagnosis. We will check {name}'s progress and tell you how it goes. You may ask to meet us at any time.",
    low: "Our reading screening shows that {name} is on track in reading. We screen three times a year, and will tell you if that changes.",
  },
  support: "Planned support",
  phase: (tier: number, from: string, to: string, weeks: number) =>
    `Tier ${tier}, from ${from} to ${to}. Progress is checked every ${weeks === 1 ? "week" : `${weeks} weeks`}.`,
  signatures: ["For the school", "Parent or guardian"],
  date: "Date",
};

const Spanish: typeof English = {
  title: "Aviso de resultados de la evaluación de lectura",
  to: (name) => `A la familia de ${name}`,
  levels: { high: "Riesgo alto", some: "Algún riesgo", low: "Riesgo bajo" },
  result: "Resultado",
  texts: {
    high: "Nuestra evaluación de lectura indica que {name} tiene un riesgo alto de dificultades de lectura y necesita apoyo adicional ahora. Esta evaluación no es un diagnóstico. Seguiremos el progreso de {name} y le informaremos. Puede pedir una reunión o una evaluación completa en cualquier momento.",
    some: "Nuestra evaluación de lectura indica que {name} tiene algún riesgo de dificultades de lectura y se beneficiaría de apoyo adicional. Esta evaluación no es un diagnóstico. Seguiremos el progreso de {name} y le informaremos. Puede pedir una reunión en cualquier momento.",
    low: "Nuestra evaluación de lectura indica que {name} va por buen camino. Evaluamos tres veces al año y le avisaremos si esto cambia.",
  },
  support: "Apoyo previsto",
  phase: (tier, from, to, weeks) =>
    `Nivel ${tier}, del ${from} al ${to}. El progreso se revisa cada ${weeks === 1 ? "semana" : `${weeks} semanas`}.`,
  signatures: ["Por la escuela", "Padre, madre o tutor"],
  date: "Fecha",
};

export const NOTICE_WORDS = { en: English, es: Spanish };
const SHIPPED = Object.entries({ English, Spanish });

export const isShipped = (language: string) => SHIPPED.some(([name]) => sameLanguage(name, language));

export const noticeLanguages = (own: NoticeWording[]) =>
  [...SHIPPED.map(([name]) => name), ...own.map(({ language }) => language)].filter(
    (name, index, all) => all.findIndex((each) => sameLanguage(each, name)) === index,
  );

/** The district's wording, or else Earmark's. */
export function noticeText(own: NoticeWording[], language: string, risk: Level): string | undefined {
  const written = own.find((each) => each.risk === risk && sameLanguage(each.language, language));
  return written?.text ?? SHIPPED.find(([name]) => sameLanguage(name, language))?.[1].texts[risk];
}
