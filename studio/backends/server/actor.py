"""A suspect played by a model on an OpenAI-compatible server."""

from studio.backends.server.chat import Chat
from studio.language.cleaning import closes_unopened_reasoning
from studio.schema.ports import Actor, ModelError, OnDraft, RawReply, ReplyRequest
from studio.support.calls import next_seed


class ServerActor(Actor):
    def __init__(self, chat: Chat) -> None:
        self._chat = chat
        self.small = chat.profile.small
        self.label = chat.profile.model

    @property
    def prompt_tokens(self) -> int:
        return max(self._chat.context.tokens - self._chat.profile.reply_tokens, 1)

    async def reply(self, request: ReplyRequest, on_draft: OnDraft) -> RawReply:
        chat, profile = self._chat, self._chat.profile

        def may_be_reasoning(text: str) -> bool:
            return chat.reasons_unmarked and not closes_unopened_reasoning(text)

        completion = await chat.complete(
            request.messages,
            lambda text: on_draft("" if may_be_reasoning(text) else text),
            max_tokens=profile.reply_tokens,
            temperature=profile.temperature,
            seed=next_seed(),
            reasoning_effort="none",
        )
        if not completion.text.strip():
            raise ModelError(
                f"{profile.model} used up its {profile.reply_tokens:,} tokens before it spoke, as a model "
                "that reasons may. Raise the profile's reply size."
            )
        chat.reasons_unmarked |= closes_unopened_reasoning(completion.text)
        return RawReply("") if completion.cut_off and may_be_reasoning(completion.text) else completion
