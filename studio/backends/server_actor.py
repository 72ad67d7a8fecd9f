"""A suspect played by a model on an OpenAI-compatible server."""

from studio.backends.chat import Chat
from studio.backends.speech import has_closed_reasoning, has_unmarked_reasoning, speech_in
from studio.schema.calls import next_seed
from studio.schema.ports import Brief, ModelError, OnDraft, unseen
from studio.schema.profiles import Profile


class ServerActor:
    authored = False

    def __init__(self, profile: Profile, chat: Chat | None = None) -> None:
        self._chat = chat or Chat(profile)
        self.small = profile.small
        self.label = profile.model
        self.prompt_tokens = profile.context_tokens - profile.reply_tokens

    async def reply(self, brief: Brief, on_draft: OnDraft) -> str:
        chat, profile = self._chat, self._chat.profile

        def draft(text: str) -> None:
            maybe_reasoning = chat.reasons_unmarked and not has_closed_reasoning(text)
            on_draft("" if maybe_reasoning else speech_in(text, brief.speaker))

        on_draft("")  # An attempt that failed gives way at once, and not at this one's first word.
        completion = await chat.complete(
            brief.messages,
            unseen if on_draft is unseen else draft,  # A batch would clean each word for nobody.
            max_tokens=profile.reply_tokens,
            temperature=profile.temperature,
            seed=next_seed(),
        )
        if not completion.text.strip():
            raise ModelError(
                f"{profile.model} used up its {profile.reply_tokens:,} tokens before it spoke, as a model "
                "that reasons may. Raise the profile's reply size."
            )
        if has_unmarked_reasoning(completion.text):
            chat.reasons_unmarked = True
        elif chat.reasons_unmarked and completion.cut_off and not has_closed_reasoning(completion.text):
            return ""
        return speech_in(completion.text, brief.speaker)
