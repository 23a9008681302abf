"""One AEC environment for every game: only the encoder differs."""

import operator
from importlib import import_module
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from threekeeps.ai.episode import begin
from threekeeps.core.actions import Action
from threekeeps.core.chance import Chance
from threekeeps.core.errors import BadInput, UnreadableAction, brief
from threekeeps.core.game import Game
from threekeeps.core.position import Json
from threekeeps.core.rules import Rules, read_seed
from threekeeps.envs.encoder import Encoder, Numbers, Parts

RENDER_MODES = ("ansi", "human")


class Environment(AECEnv[str, Json, Any]):
    """Agent ``player_N`` holds seat N, and an action is its index in ``actions``."""

    game: Game

    def __init__(self, rules: Rules, players: int | None, render_mode: str | None) -> None:
        setup = rules.setup(players=players)
        if render_mode not in (None, *RENDER_MODES):
            raise BadInput(f"The render modes are {' and '.join(RENDER_MODES)}, not {brief(render_mode)}.")
        self.render_mode = render_mode
        self.actions: tuple[Action, ...] = tuple(rules.actions)
        self._rules = rules
        self._seeds = Chance(read_seed(None))
        self._encoder: Encoder = import_module(f"threekeeps.envs.{rules.id}").ENCODER(setup)
        name = f"{rules.id}_v{rules.edition - 1}"
        self.metadata = {"name": name, "render_modes": list(RENDER_MODES), "is_parallelizable": False}
        self.possible_agents = [f"player_{seat}" for seat in range(setup.players)]
        self.action_spaces = {agent: spaces.Discrete(len(self.actions)) for agent in self.possible_agents}
        self.observation_spaces = {agent: self._new_observation_space() for agent in self.possible_agents}

    def _new_observation_space(self) -> spaces.Dict:
        return spaces.Dict(
            observation=spaces.Box(0, 1, (self._encoder.size,), np.float32),
            action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
        )

    def observation_space(self, agent: str) -> spaces.Space[Json]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Json | None = None) -> None:
        """Start the game of that seed. A seed also fixes the games of later resets that give none."""
        if seed is None:
            text = f"{self._seeds.below(2**64):016x}"
        else:
            text = read_seed(int(seed) if isinstance(seed, np.integer) else seed)
            self._seeds = Chance(text, "episodes")
        self.game = begin(self._rules, text, len(self.possible_agents))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._pass_on()

    def observe(self, agent: str) -> Json:
        if agent not in self.possible_agents:
            agents = ", ".join(self.possible_agents)
            raise BadInput(f"There is no agent {brief(agent)}. The agents are: {agents}.")
        seat = self.possible_agents.index(agent)
        mask = np.zeros(len(self.actions), np.int8)
        if seat == self.game.to_act:
            mask[[action.index for action in self.game.legal_actions()]] = 1
        return {"observation": self._encoder.encode(self.game.view(seat)), "action_mask": mask}

    def parts(self, observation: Numbers) -> Parts:
        """An observation's array as named parts, each in its own shape."""
        return self._encoder.parts(observation)

    def step(self, action: Any) -> None:
        """Raises IllegalAction, and changes nothing, for an action that the mask rules out."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        score = self._score()
        self.game.apply(self._action_at(action))
        self._cumulative_rewards[agent] = 0
        self.rewards = {each: self._reward(seat, score) for seat, each in enumerate(self.agents)}
        self._accumulate_rewards()
        if result := self.game.result:
            # A run that is stopped after its last night could have gone on.
            stopped = result.reason == "held"
            self.terminations = dict.fromkeys(self.agents, not stopped)
            self.truncations = dict.fromkeys(self.agents, stopped)
        self._pass_on()

    def _action_at(self, given: Any) -> Action:
        try:
            index = operator.index(given)
        except TypeError:
            index = -1
        if not 0 <= index < len(self.actions):
            last = len(self.actions) - 1
            raise UnreadableAction(f"An action is a whole number from 0 to {last}, not {brief(given)}.")
        return self.actions[index]

    def _score(self) -> int | None:
        """A game for one is played for its score."""
        return self.game.view(0)["score"] if self.game.players == 1 else None

    def _reward(self, seat: int, score_before: int | None) -> int:
        if score_before is not None:
            return (self._score() or 0) - score_before
        result = self.game.result
        if result is None or not result.winners:
            return 0
        return 1 if seat in result.winners else -1

    def _pass_on(self) -> None:
        if self.game.to_act is not None:
            self.agent_selection = self.possible_agents[self.game.to_act]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The board as the selected agent sees it: printed in ``human`` mode, else returned."""
        text = self.game.rules.draw(self.game.view(self.possible_agents.index(self.agent_selection)))
        if self.render_mode != "human":
            return text
        print(text)
        return None

    def close(self) -> None:
        pass
