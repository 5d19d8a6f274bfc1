"""A game as PettingZoo's turn-based (AEC) interface has it. Only the two spaces need PettingZoo itself."""

from __future__ import annotations

import importlib
import importlib.util
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self, TypedDict

import numpy as np
from numpy.typing import NDArray

from .._ruleset import VARIANTS
from ..board import Board
from ..errors import OrreryError
from .encoding import action_count, action_mask, move_of, observation

# PettingZoo's wrappers take only its own subclasses.
if TYPE_CHECKING or not importlib.util.find_spec("pettingzoo"):
    _Base = object
else:
    _Base = importlib.import_module("pettingzoo").AECEnv

_AGENTS = ("white", "black")


class Observation(TypedDict):
    observation: NDArray[np.float32]
    action_mask: NDArray[np.int8]


class Environment(_Base):
    """
    The winner gets 1 and the loser -1. A draw that stands to be claimed is not claimed, so a game goes on until
    the rules end it, or is truncated after `max_plies`.
    """

    metadata = {"name": "orrery_v1", "render_modes": ["ansi"], "is_parallelizable": False}

    def __init__(
        self,
        variant: str = VARIANTS[0],
        fen: str | None = None,
        *,
        max_plies: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in (None, "ansi"):
            raise OrreryError('render_mode must be None or "ansi"')
        if max_plies is not None and max_plies < 1:
            raise OrreryError("max_plies must be 1 or more")
        self.board = Board(variant, fen)
        if self.board.is_game_over():
            raise OrreryError("the game is already over in that position")
        self.possible_agents = list(_AGENTS)
        self.max_plies, self.render_mode = max_plies, render_mode
        self.reset()

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Nothing in a game is left to chance, so neither argument is used."""
        self.board = self.board.root()
        self.agents = list(_AGENTS)
        self.agent_selection = self._agent_to_move()
        self.rewards = dict.fromkeys(_AGENTS, 0.0)
        self._cumulative_rewards = dict.fromkeys(_AGENTS, 0.0)
        self.terminations = dict.fromkeys(_AGENTS, False)
        self.truncations = dict.fromkeys(_AGENTS, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in _AGENTS}

    def observe(self, agent: str) -> Observation:
        mask = action_mask(self.board)
        if agent != self._agent_to_move() or self._is_done():
            mask.fill(0)
        return {"observation": observation(self.board, _AGENTS.index(agent) == 0), "action_mask": mask}

    def last(self, observe: bool = True) -> tuple[Observation | None, float, bool, bool, dict[str, Any]]:
        agent = self.agent_selection
        seen = self.observe(agent) if observe else None
        return (
            seen,
            self._cumulative_rewards[agent],
            self.terminations[agent],
            self.truncations[agent],
            self.infos[agent],
        )

    def step(self, action: int | None) -> None:
        """Once the game is over, each agent steps once more, with None."""
        if self._is_done() != (action is None) or not self.agents:
            raise OrreryError("the action must be None once for each agent when the game is over, and only then")
        if action is None:
            self._remove_agent()
            return
        self.board.push(move_of(self.board, action))
        outcome = self.board.outcome()
        if outcome and outcome.winner is not None:
            self.rewards = {agent: 1.0 if agent == self.agent_selection else -1.0 for agent in _AGENTS}
            self._cumulative_rewards = dict(self.rewards)
        self.terminations = dict.fromkeys(_AGENTS, outcome is not None)
        self.truncations = dict.fromkeys(_AGENTS, outcome is None and len(self.board.move_stack) == self.max_plies)
        self.agent_selection = self._agent_to_move()

    def agent_iter(self, max_iter: int = 2**63) -> Iterator[str]:
        while self.agents and max_iter > 0:
            max_iter -= 1
            yield self.agent_selection

    def observation_space(self, agent: str) -> Any:
        return self._spaces[agent][0]

    def action_space(self, agent: str) -> Any:
        return self._spaces[agent][1]

    def render(self) -> str:
        return str(self.board)

    def close(self) -> None:
        """There is nothing to release."""

    @property
    def num_agents(self) -> int:
        return len(self.agents)

    @property
    def unwrapped(self) -> Self:
        return self

    @cached_property
    def _spaces(self) -> dict[str, tuple[Any, Any]]:
        spaces = importlib.import_module("gymnasium.spaces")
        count, shape = action_count(self.board), observation(self.board).shape

        def observations() -> Any:
            planes, mask = spaces.Box(0, 1, shape, np.float32), spaces.Box(0, 1, (count,), np.int8)
            return spaces.Dict({"observation": planes, "action_mask": mask})

        return {agent: (observations(), spaces.Discrete(count)) for agent in _AGENTS}

    def _agent_to_move(self) -> str:
        return _AGENTS[not self.board.turn]

    def _is_done(self) -> bool:
        return not self.agents or any(self.terminations.values()) or any(self.truncations.values())

    def _remove_agent(self) -> None:
        agent = self.agent_selection
        self.agents.remove(agent)
        del self._cumulative_rewards[agent], self.terminations[agent], self.truncations[agent], self.infos[agent]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self.agent_selection = self.agents[0] if self.agents else agent
