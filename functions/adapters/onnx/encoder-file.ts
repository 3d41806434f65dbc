import { cachedFile, download } from "./download.ts";

const WEIGHTS = {
  repository: "openai/whisper-small",
  revision: "973afd24965f72e36ca33b3055d56a652f456b4d",
  file: "model.safetensors",
};
const INDEX = { ...WEIGHTS, bytes: 55_432, sha256: "918322850d76fa8260924036aca82f00f308d56e63c542a5150ee0b98f45a534" };
const ENCODER_TENSORS = {
  ...WEIGHTS,
  offset: 614_378_632,
  bytes: 352_616_448,
  sha256: "27a03bc4fcd373e9b7460cfaa752df62ec96d942c13b728eecc058a296a22971",
};

/** The name changes whenever the graph does: the heads are fitted on this very graph's output, from these weights. */
export const ENCODER = { name: "whisper-small-encoder-v2", sha256: ENCODER_TENSORS.sha256 };

/** The encoder's path in the model folder. The first call on a computer downloads its weights and builds it. */
export function encoderFile(): Promise<string> {
  return cachedFile(`${ENCODER.name}.onnx`, async () => {
    const { readTensors } = await import("./safetensors.ts");
    const { whisperGraph } = await import("./whisper-graph.ts");
    const tensors = readTensors(await download(INDEX), await download(ENCODER_TENSORS), ENCODER_TENSORS.offset);
    return whisperGraph(tensors);
  });
}
