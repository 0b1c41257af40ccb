"""systemd and Compose, for a machine that runs neither: python stand_ins.py ROOT PROGRAM …

Each reads the real unit or Compose file, and starts its command as a plain process, in the folder
and with only the environment that the file gives. Neither isolates it or changes its user.
"""

import configparser
import json
import os
import re
import shlex
import shutil
import sys
from pathlib import Path

import yaml

PROJECT = Path(__file__).parents[2]
SYSTEM_PATH = "/usr/bin:/bin"


def moved(text, root):
    """With the system's folders under `root`."""
    return re.sub(r"(?<![\w.])/(opt|etc|var/lib)/", rf"{root}/\1/", text)


def variables_in(file):
    return dict(re.findall(r"^(\w+)=(.*)", file.read_text(), re.MULTILINE))


def image():
    """The instructions of the Dockerfile's last stage."""
    stage = (PROJECT / "Dockerfile").read_text().replace("\\\n", "").rpartition("\nFROM ")[2]
    return dict(re.findall(r"^([A-Z]+) (.*)", stage, re.MULTILINE))


def _start(command, folder, environment):
    os.chdir(folder)
    os.execvpe(command[0], command, environment)


def _unit(root, name):
    unit = configparser.ConfigParser(interpolation=None)
    unit.optionxform = str
    file = root / "etc/systemd/system" / (name if "." in name else f"{name}.service")
    unit.read_string(moved(file.read_text(), root))
    return unit


def _as_service(root, command, service):
    assert (root / "users" / service["User"]).exists()
    if state := service.get("StateDirectory"):
        (root / "var/lib" / state).mkdir(parents=True, exist_ok=True)
    environment = {"PATH": SYSTEM_PATH}
    environment |= (pair.split("=", 1) for pair in shlex.split(service.get("Environment", "")))
    if file := service.get("EnvironmentFile"):
        environment |= variables_in(Path(file.removeprefix("-")))
    _start(command, service.get("WorkingDirectory", "/"), environment)


def useradd(root, _system, name):
    (root / "users" / name).mkdir(parents=True)


def systemctl(root, verb, *arguments):
    """`start` stays in the foreground. `enable` only checks that it could."""
    if verb == "enable":
        assert all(_unit(root, name)["Install"] for name in arguments if name != "--now")
        return
    assert verb == "start"
    service = _unit(root, arguments[0])["Service"]
    line = service["ExecStart"]
    assert not re.search("[%$]", re.sub(r"%%|\$\$", "", line)), "systemd would expand it"
    _as_service(root, shlex.split(line.replace("%%", "%").replace("$$", "$")), service)


def systemd_run(root, *arguments):
    assert arguments[:2] == ("--pipe", "--wait")
    command, service = list(arguments[2:]), {}
    while command[0] == "-p":
        service |= [command[1].split("=", 1)]
        del command[:2]
    _as_service(root, command, service)


def docker(root, _compose, *arguments):
    """`up` starts only the app, in the foreground. The file `db` has the URL of that service."""
    given = variables_in(Path(".env"))
    text = (PROJECT / "docker-compose.yml").read_text()
    text = re.sub(r"\$\{(\w+):-(.*?)}", lambda found: given.get(found[1], found[2]), text)
    services = yaml.safe_load(text)["services"]
    match [argument for argument in arguments if argument not in ("--rm", "-T", "-d")]:
        case ["up"]:
            _as_container(root, json.loads(image()["CMD"]), services, "app")
        case ["exec" | "run", name, *command]:
            _as_container(root, command, services, name)
        case ["cp", source, target]:
            name, path = source.split(":")
            shutil.copy(_in_a_volume(root, services[name], path), target)
        case _:
            sys.exit(f"There is no stand-in for {arguments}.")


def _in_a_volume(root, service, path):
    """Nothing else of a read-only container can be written to and copied from."""
    for volume, place in (mount.split(":")[:2] for mount in service.get("volumes", ())):
        if Path(path).is_relative_to(place):
            (root / volume).mkdir(exist_ok=True)
            return root / volume / Path(path).relative_to(place)
    sys.exit(f"{path} is in no volume.")


def _as_container(root, command, services, name):
    service, database = services[name], services["db"]["environment"]
    environment = dict(pair.split("=") for pair in image()["ENV"].split())
    for file in service["env_file"]:
        environment |= variables_in(Path(file["path"]))
    environment |= service["environment"]
    user = database["POSTGRES_USER"]
    assert environment["GLOVEBOX_DATABASE_URL"] == f"postgresql://{user}@db/{user}"
    assert environment["PGPASSWORD"] == database["POSTGRES_PASSWORD"]
    environment["GLOVEBOX_DATABASE_URL"] = (root / "db").read_text()
    # The tests' own environment stands in for the one that the image builds.
    path = environment["PATH"].replace("/opt/glovebox", sys.prefix).replace("$PATH", SYSTEM_PATH)
    environment |= {"PATH": path, "PYTHONPATH": str(PROJECT)}
    _start(command, _in_a_volume(root, service, image()["WORKDIR"]), environment)


PROGRAMS = {
    "useradd": useradd,
    "systemctl": systemctl,
    "systemd-run": systemd_run,
    "docker": docker,
}

if __name__ == "__main__":
    PROGRAMS[sys.argv[2]](Path(sys.argv[1]), *sys.argv[3:])
