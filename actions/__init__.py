"""The Rasa assistant and its custom actions, a thin client of the engine."""
