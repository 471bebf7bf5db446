import os

os.environ.setdefault("OMP_NUM_THREADS", "1")  # before NumPy loads: the tests already run side by side


def pytest_addoption(parser):
    parser.addoption(
        "--twin",
        choices=("every", "often", "never"),
        help="how often scenarios are saved and loaded into a new brain; see tests/twin.py",
    )


def pytest_configure(config):
    if mode := config.getoption("--twin"):
        os.environ["HUBBUB_TWIN"] = mode
