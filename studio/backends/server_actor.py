"""A suspect played by a model on an OpenAI-compatible server."""

from studio.backends.chat import Chat
from studio.backends.speech import speech_in
from studio.schema.ports import Brief, OnDraft
from studio.schema.profiles import Profile


class ServerActor:
    authored = False

    def __init__(self, profile: Profile) -> None:
        self._chat = Chat(profile)
        self.label = profile.name
        self.prompt_tokens = profile.context_tokens - profile.reply_tokens

    async def reply(self, brief: Brief, on_draft: OnDraft) -> str:
        profile = self._chat.profile
        completion = await self._chat.complete(
            brief.messages,
            lambda text: on_draft(speech_in(text, brief.speaker)),
            max_tokens=profile.reply_tokens,
            temperature=profile.temperature,
        )
        return speech_in(completion.text, brief.speaker)
