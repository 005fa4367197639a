// Text as people type and save it.
#pragma once

#include <string>
#include <string_view>

namespace nwphx {

/// A file's text without its byte-order mark. UTF-16 becomes UTF-8; any other encoding is left as it is.
std::string decodedText(std::string_view bytes);

/// Without white space, or other marks that an editor does not show, at either end.
std::string_view trimmed(std::string_view text);

/// Only ASCII letters change, whatever the host's locale.
std::string lowerCase(std::string_view text);

}  // namespace nwphx
