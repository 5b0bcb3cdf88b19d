#include "export/recipes/allowed_paths.hpp"

#include <algorithm>

namespace plonk {
namespace {

namespace fs = std::filesystem;

bool is_hidden_name(const Path& name) {
    return to_text(name).starts_with('.') && name != "." && name != "..";
}

} // namespace

Path real_path(const Path& path) {
    constexpr int most_links = 40;
    const Path whole = fs::absolute(path.empty() ? "." : path);
    // The names still to follow, last first. A name at a time, since ".." after a link leaves the link's target.
    std::vector<Path> names;
    const auto follow = [&](const Path& further) {
        const Path relative = further.relative_path();
        const std::vector<Path> parts(relative.begin(), relative.end());
        names.insert(names.end(), parts.rbegin(), parts.rend());
    };
    follow(whole);
    Path real = whole.root_path();
    for (int links = 0; !names.empty();) {
        const Path name = std::move(names.back());
        names.pop_back();
        std::error_code ignored;
        if (name == "..") {
            real = real.parent_path();
        } else if (name.empty() || name == ".") {
            continue;
        } else if (!fs::is_symlink(real / name, ignored)) {
            real /= name;
        } else if (++links > most_links) {
            fail("{} is a symbolic link that never ends", to_text(path));
        } else {
            const Path target = fs::read_symlink(real / name, ignored);
            real = target.has_root_path() ? (real / target).root_path() : real;
            follow(target);
        }
    }
    return real;
}

AllowedPaths::AllowedPaths(std::span<const Path> folders) {
    std::ranges::transform(folders, std::back_inserter(folders_), real_path);
}

Path AllowedPaths::checked(const Path& path, std::string_view action) const {
    if (to_text(path).contains('\0')) {
        fail("a file name cannot hold a zero byte");
    }
    const Path real = real_path(path);
    bool is_inside = false;
    bool is_allowed = false;
    for (const Path& folder : folders_) {
        const auto [folder_rest, rest] = std::mismatch(folder.begin(), folder.end(), real.begin(), real.end());
        is_inside = is_inside || folder_rest == folder.end();
        is_allowed = is_allowed || (folder_rest == folder.end() && std::none_of(rest, real.end(), is_hidden_name));
    }
    if (!is_allowed) {
        const Path needed = is_hidden_name(real.filename()) ? real : real.parent_path();
        throw PathRefused(text("it would {} {}, which is {}", action, to_text(real),
                               is_inside ? "hidden" : "outside the project's folder"),
                          needed);
    }
    std::error_code ignored;
    if (const fs::file_status status = fs::status(real, ignored); fs::exists(status) && !fs::is_regular_file(status)) {
        fail("it would {} {}, which is not an ordinary file", action, to_text(real));
    }
    return real;
}

} // namespace plonk
