#include "base/text.hpp"
#include "formats/project/project_file.hpp"
#include "support/programs.hpp"
#include "support/test.hpp"

namespace plonk::test {
namespace {

namespace fs = std::filesystem;

std::vector<Path> manual_pages() {
    std::vector<Path> pages{source_path("README.md")};
    for (const auto& entry : fs::directory_iterator(source_path("docs"))) {
        if (entry.path().extension() == ".md") {
            pages.push_back(entry.path());
        }
    }
    return pages;
}

/// The text of each fenced block of that language.
std::vector<std::string> code_blocks(const Path& page, const std::string& language) {
    const Bytes content = read_file(page);
    std::vector<std::string> blocks;
    bool inside = false;
    for (const std::string_view line : split_lines(as_text(content))) {
        if (trim(line).starts_with("```")) {
            inside = trim(line) == "```" + language;
            blocks.resize(blocks.size() + (inside ? 1 : 0));
        } else if (inside) {
            blocks.back() += text("{}{}", trim(line), trim(line).ends_with('\\') ? "" : "\n");
            if (blocks.back().ends_with('\\')) {
                blocks.back().pop_back();
            }
        }
    }
    return blocks;
}

} // namespace

TEST_CASE("every plonk command in the manual works, run in order in a copy of the samples", "[docs][posix]") {
    int commands = 0;
    for (const Path& page : manual_pages()) {
        const Scratch folder;
        fs::copy(source_path("assets/samples"), folder.path(), fs::copy_options::recursive);
        for (const std::string& block : code_blocks(page, "sh")) {
            for (const std::string_view line : split_lines(block)) {
                if (line.starts_with("plonk ")) {
                    const Outcome outcome =
                        run(folder, {"sh", "-c", text("\"$0\"{}", line.substr(5)), to_text(program_path("plonk"))});
                    INFO(to_text(page.filename()) << ": " << line << "\n" << outcome.err);
                    CHECK(outcome.status == 0);
                    ++commands;
                }
            }
        }
    }
    CHECK(commands > 0);
}

TEST_CASE("every link between the manual's pages leads somewhere", "[docs]") {
    for (const Path& page : manual_pages()) {
        const std::string content(as_text(read_file(page)));
        for (std::size_t at = 0; (at = content.find("](", at)) != std::string::npos;) {
            at += 2;
            const std::string target = content.substr(at, content.find_first_of(")#", at) - at);
            INFO(to_text(page.filename()) << " links to " << target);
            CHECK((target.starts_with("http") || fs::exists(page.parent_path() / target)));
        }
    }
}

TEST_CASE("the manual's example of a project opens", "[docs]") {
    Warnings warnings;
    const std::string example = code_blocks(source_path("docs/project-format.md"), "json").at(0);
    CHECK(read_project(as_bytes(example), "", warnings).map(1).layers[0].cells.at({0, 1}) == Cell::of(1, flip_x));
}

} // namespace plonk::test
