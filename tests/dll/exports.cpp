#include <catch2/catch.hpp>
#include <fstream>
#include <map>
#include <regex>
#include <string>

#include "portable_executable.hpp"
#include "support/dll.hpp"

namespace nwphx::test {
namespace {

struct Signature {
    std::string result;      // a Blitz sigil, or empty
    std::string parameters;  // a sigil for each
    std::string exportName;
};

using Signatures = std::map<std::string, Signature>;

// The pattern's groups are the name, the result, the parameters and the export.
Signatures readSignatures(const std::string& path, const std::regex& pattern) {
    const std::regex notSigils("[^%#$*]");
    std::ifstream file(path);
    Signatures signatures;
    std::smatch match;
    for (std::string line; std::getline(file, line);) {
        if (!std::regex_match(line, match, pattern)) continue;
        const Signature signature{match[2], std::regex_replace(match.str(3), notSigils, ""), match[4]};
        REQUIRE(signatures.emplace(match[1], signature).second);
    }
    return signatures;
}

Signatures originalCommands() {
    const std::regex row(R"((ph\w+)\t-?([%#$]?)\t(.*)\t(\S+)\t\w+)");
    return readSignatures(NWPHX_TEST_DATA "/exports.tsv", row);
}

Signatures declaredCommands(const std::string& decls) {
    const std::regex declaration(R"re((ph\w+)([%#$]?)\((.*)\):"(\S+)")re");
    return readSignatures(NWPHX_TEST_DATA "/../../" + decls, declaration);
}

}  // namespace

TEST_CASE("The key-taking .decls declares each command as the original did") {
    const Signatures original = originalCommands();
    const Signatures declared = declaredCommands("include/with-key/nwphx.decls");
    REQUIRE(original.size() == 184);
    for (const auto& [name, signature] : original) {
        INFO(name);
        REQUIRE(declared.contains(name));
        CHECK(declared.at(name).result == signature.result);
        CHECK(declared.at(name).parameters == signature.parameters);
        CHECK(declared.at(name).exportName == signature.exportName);
    }
}

TEST_CASE("The two .decls files differ only in the key of phWorldCreate") {
    const Signatures plain = declaredCommands("nwphx.decls");
    Signatures keyed = declaredCommands("include/with-key/nwphx.decls");
    keyed.at("phWorldCreate") = {"", "%", "_phWorldCreate@4"};
    REQUIRE(plain.size() == keyed.size());
    for (const auto& [name, signature] : keyed) {
        INFO(name);
        CHECK(plain.at(name).result == signature.result);
        CHECK(plain.at(name).parameters == signature.parameters);
        CHECK(plain.at(name).exportName == signature.exportName);
    }
}

TEST_CASE("The DLL exports each command under its plain and its decorated name, and nothing else") {
    // The .decls leaves out the old name of phWorldCreateWithKey and the commands for C alone.
    std::set<std::string> expected{"_phWorldCreate@8", "phBodyGetMatrix", "_phBodyGetMatrix@8",
                                   "phBodyGetDrawnMatrix", "_phBodyGetDrawnMatrix@8"};
    for (const auto& [name, signature] : declaredCommands("nwphx.decls")) {
        INFO(name);
        CHECK(requireExport(name.c_str()) == requireExport(signature.exportName.c_str()));
        expected.insert({name, signature.exportName});
    }
    CHECK(exportedNames() == expected);
    CHECK(requireExport("_phWorldCreate@8") == requireExport("phWorldCreateWithKey"));
}

TEST_CASE("The DLL imports only KERNEL32 and msvcrt") {
    CHECK(importedLibraries() == std::set<std::string>{"KERNEL32.dll", "msvcrt.dll"});
}

}  // namespace nwphx::test
