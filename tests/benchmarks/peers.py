"""Other runtimes, each with its own tool support, behind the `chat` that an Agent needs."""

import json
import re

import llama_cpp
import torch
from openai.types.chat import ChatCompletion
from transformers import AutoModelForCausalLM, TokenizersBackend

import labkit

WINDOW = 4096


def _completion(message, finish_reason):
    choice = {"index": 0, "message": {"role": "assistant", **message}, "finish_reason": finish_reason}
    return ChatCompletion(id="peer", object="chat.completion", created=0, model="peer", choices=[choice])


class LlamaCppPython:
    context_window = WINDOW

    def __init__(self, gguf, small_cache):
        threads, kind = labkit.threads(), llama_cpp.GGML_TYPE_Q8_0 if small_cache else None
        settings = {"n_threads": threads, "n_threads_batch": threads, "type_k": kind, "type_v": kind}
        self.llama = llama_cpp.Llama(
            str(gguf), n_ctx=WINDOW, chat_format="chatml-function-calling", flash_attn=True, verbose=False, **settings
        )

    def chat(self, messages, tools, temperature, max_tokens, **_):
        # Its template leaves out the role "tool", so a result would never reach the model.
        messages = [each | {"role": "user"} if each["role"] == "tool" else each for each in messages]
        [choice] = self.llama.create_chat_completion(
            messages, tools=tools, tool_choice="auto", temperature=temperature, max_tokens=max_tokens
        )["choices"]
        return _completion(choice["message"], choice["finish_reason"])


class Transformers:
    context_window = WINDOW

    def __init__(self, folder, template):
        torch.set_num_threads(labkit.threads())
        dtype = torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32
        self.network = AutoModelForCausalLM.from_pretrained(folder, dtype=dtype)
        self.tokenizer, self.template = TokenizersBackend.from_pretrained(folder), template

    def chat(self, messages, tools, max_tokens, **_):
        messages = json.loads(json.dumps(messages))
        for call in (call for message in messages for call in message.get("tool_calls") or []):
            call["function"]["arguments"] = json.loads(call["function"]["arguments"])
        prompt = self.tokenizer.apply_chat_template(
            messages, tools=tools, chat_template=self.template, add_generation_prompt=True, return_tensors="pt"
        )
        output = self.network.generate(**prompt, max_new_tokens=max_tokens, do_sample=False)
        ids = output[0, prompt["input_ids"].shape[1] :]
        text = self.tokenizer.decode(ids, skip_special_tokens=True)
        found = re.findall(r'<tool_call>\s*\{"name": "(\w+)", "arguments": (\{.*?\})\}\s*</tool_call>', text)
        calls = [
            {"id": f"call_{index}", "type": "function", "function": {"name": name, "arguments": arguments}}
            for index, (name, arguments) in enumerate(found)
        ]
        message = {"tool_calls": calls} if calls else {"content": text}
        return _completion(message, "length" if len(ids) == max_tokens else "tool_calls" if calls else "stop")
