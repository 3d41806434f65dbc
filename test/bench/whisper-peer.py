"""Whisper small's encoder under PyTorch: the peer in the speed benchmark, and the source of the encoder test's values.

    python whisper-peer.py time SECONDS...   prints the seconds that the forward pass takes for recordings of these lengths
    python whisper-peer.py values            prints the values that test/adapters/onnx/encoder.test.ts expects
"""
import json, math, sys, time

import numpy, torch
from transformers import WhisperFeatureExtractor, WhisperModel

NAME, REVISION = "openai/whisper-small", "973afd24965f72e36ca33b3055d56a652f456b4d"
encoder = WhisperModel.from_pretrained(NAME, revision=REVISION).encoder.eval()
torch.set_grad_enabled(False)


def forward(features):
    """What each of the model's own layers gives, without its demand for exactly 30 s."""
    x = torch.nn.functional.gelu(encoder.conv2(torch.nn.functional.gelu(encoder.conv1(features)))).permute(0, 2, 1)
    x = x + encoder.embed_positions.weight[: x.shape[1]]
    after = [x]
    for layer in encoder.layers:
        x = layer(x, None)
        x = x[0] if isinstance(x, tuple) else x
        after.append(x)
    return after


if sys.argv[1] == "time":
    # The last window of a recording is not padded to 30 s, which favours the peer.
    windows = [min(30, length - start) for length in map(float, sys.argv[2:]) for start in range(0, math.ceil(length), 30)]
    inputs = [torch.randn(1, 80, max(2, round(seconds * 100))) for seconds in windows]
    forward(inputs[0])
    started = time.perf_counter()
    for features in inputs:
        forward(features)
    print(time.perf_counter() - started)
else:
    t = numpy.arange(32000) / 16000
    samples = 0.3 * numpy.sin(2 * math.pi * (200 + 600 * t) * t) * numpy.sin(math.pi * t / 2) ** 2 * numpy.sin(3 * math.pi * t) ** 2
    extractor = WhisperFeatureExtractor.from_pretrained(NAME, revision=REVISION)
    after = forward(extractor(samples, sampling_rate=16000, padding="longest", return_tensors="pt").input_features)
    values = lambda x: [[round(value, 2) for value in x[frame, :24].tolist()] for frame in (25, 42, 58)]
    print(json.dumps({layer: values(torch.nn.functional.layer_norm(after[layer][0], (768,))) for layer in (4, 8, 12)}))
