"""An intent classifier that cannot take an argument for a command. It runs in Rasa's Python."""

import re

from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.nlu.classifiers.keyword_intent_classifier import KeywordIntentClassifier


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class WholeMessageClassifier(KeywordIntentClassifier):
    def _map_keyword_to_intent(self, text: str) -> str:
        said, examples = _words(text or ""), self.intent_keyword_map.items()
        return next((intent for example, intent in examples if _words(example) == said), "argue")
