"""A plan written out as an ordinary spec."""

from typing import Any

import yaml

from gamesheets.planning.plan import Plan
from gamesheets.spec.settings import FORMAT, PRESENTATION


class _Quoted(str):
    """The teacher's own words, which must read back exactly."""


class _OneLine(dict[str, Any]):
    """Keeps a question to three short lines."""


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


_Dumper.add_representer(
    _Quoted, lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:str", text, style='"')
)


_Dumper.add_representer(
    _OneLine, lambda dumper, keys: dumper.represent_mapping("tag:yaml.org,2002:map", keys, True)
)


def as_yaml(spec: dict[str, Any]) -> str:
    quoted = {k: _Quoted(v) if k in ("title", "school", "seed") else v for k, v in spec.items()}
    parts = (
        yaml.dump(
            {key: value},
            Dumper=_Dumper,
            sort_keys=False,
            allow_unicode=True,
            default_flow_style=None if isinstance(value, list | dict) else False,
            width=10_000,
        )
        for key, value in quoted.items()
    )
    return "".join(parts)


def saved_spec(plan: Plan) -> dict[str, Any]:
    setting, settings = plan.setting, plan.settings
    spec = {
        "format": FORMAT,
        "title": settings.title,
        **setting.rules.as_spec(),
        "grade": setting.grade,
        "style": setting.style,
        "level": setting.level,
        "week": plan.week,
        "stage": settings.stage,
        "next": settings.next and (settings.next.as_spec() or "end"),
        **settings.model_dump(by_alias=True, include=set(PRESENTATION), exclude_defaults=True),
        "questions": [case.as_spec() for case in plan.cases],
    }
    for question in spec["questions"]:
        del question["rules"]["game"]
        question.update(rules=_OneLine(question["rules"]), given=_OneLine(question["given"]))
    return {key: value for key, value in spec.items() if value is not None}


def saved_text(plan: Plan) -> str:
    return (
        f"# Sheet {plan.code}. Building this file gives the same questions in every release.\n"
        "# You may edit a question. The sheet then gets a new code.\n" + as_yaml(saved_spec(plan))
    )
