"""Reads settings.toml.

Not through os.getenv, which reads the whole file for each name, can't tell of a misspelt one,
trips on Notepad's byte-order mark, and changed what it returns in CircuitPython 10.2.
"""

from hollerbox.words import say

PREFIX = "HOLLERBOX_"
_QUOTES = {'"': '"', "'": "'", "“": "”", "‘": "’"}
_SAME_AS = {"true": "on", "yes": "on", "1": "on", "false": "off", "no": "off", "0": "off"}


class Config:
    def __init__(self) -> None:
        self.problems: list[str] = []
        self._values: dict[str, str] = {}
        self._as_saved: dict[str, bytes] = {}
        self._others: list[str] = []  # names without the prefix
        try:
            with open("/settings.toml", "rb") as file:
                while line := file.readline(400):
                    if not line.startswith(b"#"):
                        self._read_line(line)
        except OSError:
            pass  # the file is optional

    def _read_line(self, raw: bytes) -> None:
        # Only `text` needs more than ASCII, so this also reads UTF-16 and drops curly quotes.
        line = bytes([byte for byte in raw if 0 < byte < 128]).decode()
        name, _, value = line.split("#")[0].partition("=")
        name = name.strip().upper()
        if name.startswith(PREFIX):
            self._values[name[len(PREFIX) :]] = value.strip().strip("\"'").strip()
            self._as_saved[name[len(PREFIX) :]] = raw.partition(b"=")[2]
        else:
            self._others.append(name)

    def complain(self, name: str, cause: str) -> None:
        problem = say("box.labelled", name="settings.toml", text=PREFIX + name + " " + cause)
        print(problem)
        self.problems.append(problem)

    def take(self, name: str) -> str | None:
        if name in self._others:
            self.complain(name, say("wrong.prefix", name=name))
        return self._values.pop(name, None)

    def number(self, name: str, default: int, least: int, most: int) -> int:
        value = self.take(name)
        if value is None:
            return default
        if value.isdigit() and least <= int(value) <= most:
            return int(value)
        self.complain(name, say("wrong.number", least=least, most=most, value=value))
        return default

    def word(self, name: str, choices: str, default: int = 0) -> str:
        """One of the space-separated choices."""
        words = choices.split()
        value = self.take(name)
        if value is not None:
            word = _SAME_AS.get(value.lower(), value.lower())
            if word in words:
                return word
            self.complain(name, say("wrong.word", choices=", ".join(words), value=value))
        return words[default]

    def text(self, name: str, default: str, longest: int) -> str:
        """Words in any letters, in quotation marks or up to a comment."""
        if self.take(name) is None:
            return default
        raw = self._as_saved[name].replace(b"\0", b"").strip()
        try:
            text = raw.decode()
        except UnicodeError:
            text = "\0"
        if min(text.replace("\t", "") or " ") < " ":
            self.complain(name, say("wrong.letters"))
            return default
        closing = _QUOTES.get(text[:1])
        text = text[1:].split(closing)[0] if closing else text.split("#")[0]
        text = " ".join(text.split())
        if not 0 < len(text) <= longest:
            self.complain(name, say("wrong.length", most=longest))
            return default
        return text

    def finish(self) -> None:
        """Report the names that nothing asked for."""
        for name in sorted(self._values):
            self.complain(name, say("wrong.unknown"))
        self._values = {}
