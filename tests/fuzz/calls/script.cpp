#include "fuzz/calls/script.hpp"

#include <iterator>
#include <sstream>
#include <stdexcept>

namespace nwphx::test {

Script parseScript(const std::string& text) {
    Script script;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines >> std::ws, line);) {
        if (line.starts_with('#')) continue;
        std::istringstream words(line);
        Call& call = script.emplace_back();
        if (line.starts_with('!')) words.ignore() >> call.failingAllocation;
        std::string word;
        if (line.find(" = ") != std::string::npos) words >> call.label >> word;
        words >> word;
        call.command = &exportNamed(word);
        call.arguments.assign(std::istream_iterator<std::string>(words), {});
        if (call.arguments.size() != call.command->parameters.size())
            throw std::invalid_argument("the number of arguments is wrong: " + line);
    }
    return script;
}

std::string textOf(const Call& call) {
    std::string text;
    if (call.failingAllocation > 0)
        text.append("!").append(std::to_string(call.failingAllocation)).append(" ");
    if (!call.label.empty()) text += call.label + " = ";
    text += call.command->name;
    for (const std::string& argument : call.arguments) text.append(" ").append(argument);
    return text;
}

std::string textOf(const Script& script) {
    std::string text;
    for (const Call& call : script) text += textOf(call) + "\n";
    return text;
}

}  // namespace nwphx::test
