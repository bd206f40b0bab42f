#pragma once

#include "core/json.hpp"
#include "http/message.hpp"

#include <optional>

// The parts of a request, as every route reads them. These throw `Refusal` and core::InputError.
namespace server {

/// No body is as good as an empty object.
core::Json body_of(const http::Request& request);
/// Empty if there is none.
std::string token_in(const http::Request& request);
void require_method(const http::Request& request, std::string_view method);

/// These two give a body's value under a key.
const core::Json* find_in(const core::Json& body, std::string_view key);
const core::Json& required(const core::Json& body, std::string_view key);
std::optional<std::size_t> optional_count(const core::Json& body, std::string_view key);
std::size_t required_count(const core::Json& body, std::string_view key, std::size_t most = SIZE_MAX);

std::string nickname_in(const core::Json& body);
std::string picture_in(const core::Json& body);
/// A fresh one, if the body has none.
std::string claim_in(const core::Json& body);

} // namespace server
