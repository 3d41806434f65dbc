import type * as PlotLibrary from "@observablehq/plot";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import "../styles/chart.css";
import { useLoad } from "./use-load.ts";

const loadPlot = async () => {
  // Named one by one, so that the rest of the library stays out of the bundle.
  const { plot, areaY, dot, line, ruleX, ruleY, text } = await import("@observablehq/plot");
  return { plot, areaY, dot, line, ruleX, ruleY, text };
};
export type Plot = Awaited<ReturnType<typeof loadPlot>>;

interface ChartProps {
  /** What the chart shows, in a sentence, for those who cannot see it. */
  summary: string;
  height?: number;
  draw: (plot: Plot, width: number) => PlotLibrary.PlotOptions;
  children?: ComponentChildren;
}

export function Chart({ summary, height = 300, draw, children }: ChartProps) {
  const holder = useRef<HTMLDivElement>(null);
  const { data: library } = useLoad(loadPlot);

  useEffect(() => {
    const element = holder.current;
    if (!element || !library) return;
    const observer = new ResizeObserver(() => {
      const width = element.clientWidth;
      // It is hidden, or on its way out.
      if (width === 0) return;
      const svg = library.plot({ width, height, ...draw(library, width) });
      // The content security policy refuses Plot's inline style sheet; chart.css stands in for it.
      svg.querySelector("style")?.remove();
      for (const group of svg.querySelectorAll("[aria-label]")) group.removeAttribute("aria-label");
      element.replaceChildren(svg);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [library, draw]);

  return (
    <figure class="stack tight">
      <div ref={holder} class="chart" role="img" aria-label={summary} style={{ height: `${height}px` }} />
      {children && <figcaption class="hint">{children}</figcaption>}
    </figure>
  );
}
