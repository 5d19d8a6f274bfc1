"""For agents that learn: positions and moves as numpy arrays, and a turn-based environment."""

from .encoding import PLANES, action_count, action_mask, action_of, move_of, observation
from .environment import Environment

__all__ = ["Environment", "PLANES", "action_count", "action_mask", "action_of", "move_of", "observation"]
