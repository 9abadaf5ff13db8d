"""compat run --models examples/ultralytics_yolov8n.py --with ultralytics --input 3x64x64"""

from ultralytics.nn.tasks import DetectionModel


def build():
    return DetectionModel("yolov8n.yaml", nc=3, verbose=False)
