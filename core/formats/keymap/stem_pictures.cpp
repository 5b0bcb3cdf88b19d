#include "base/limits.hpp"
#include "base/text.hpp"
#include "edit/maps.hpp"
#include "edit/tile_references.hpp"
#include "formats/keymap/key_art.hpp"
#include "picture/indexing.hpp"
#include "picture/picture_file.hpp"
#include "picture/sheet.hpp"

#include <map>
#include <numeric>
#include <set>

namespace plonk {
namespace {

/// The picture files around a map, by their names in lower case and without extensions.
class PictureFiles {
public:
    PictureFiles(const Path& folder, std::set<std::string> stems) : stems_(std::move(stems)) {
        std::set<Path> inner;
        for (const std::string& stem : stems_) {
            const Path parent = to_path(stem).parent_path();
            if (!parent.has_root_path() && !std::ranges::contains(parent, Path(".."))) {
                inner.insert(parent);
            }
        }
        for (const char* name : {".", "graphics", "gfx", "images"}) {
            for (const Path& parent : inner) {
                list(folder / name, parent);
            }
        }
    }

    /// The numbered set, in order, or else the one plain file.
    std::vector<Path> named(const std::string& stem) const {
        const std::string wanted = lower_case(stem);
        std::map<std::int64_t, Path> numbered;
        for (auto file = files_.lower_bound(wanted); file != files_.end() && file->first.starts_with(wanted); ++file) {
            std::string_view rest = std::string_view(file->first).substr(wanted.size());
            const bool is_parted = rest.find_first_of("-_.") == 0;
            rest.remove_prefix(is_parted ? 1 : 0);
            const auto is_file = [&](const std::string& other) { return equal_ignoring_case(other, file->first); };
            // "tile12" is no frame of "tile1", and "gun2" is none of "gun" if it is a stem itself.
            if (is_digits(rest) && (is_parted || !is_digits(wanted.substr(wanted.size() - 1))) &&
                std::ranges::none_of(stems_, is_file)) {
                numbered.try_emplace(parse_integer(rest).value_or(0), file->second);
            }
        }
        std::vector<Path> paths;
        if (files_.contains(wanted) && !numbered.contains(0) && !(numbered.contains(1) && numbered.size() > 1)) {
            paths.push_back(files_.at(wanted));
        }
        for (const auto& [number, path] : numbered) {
            paths.push_back(path);
        }
        return paths;
    }

private:
    static bool is_digits(std::string_view characters) {
        return !characters.empty() && characters.find_first_not_of("0123456789") == std::string_view::npos;
    }

    void list(const Path& folder, const Path& parent) {
        const std::vector<std::string> extensions = picture_extensions();
        std::set<Path> found;
        std::error_code ignored;
        for (const auto& entry : std::filesystem::directory_iterator(folder / parent, ignored)) {
            if (std::ranges::contains(extensions, extension_of(entry.path())) && entry.is_regular_file(ignored)) {
                found.insert(entry.path().lexically_normal());
            }
        }
        for (const Path& path : found) {
            files_.try_emplace(lower_case(to_text(parent / path.stem())), path);
        }
    }

    std::set<std::string> stems_;
    std::map<std::string, Path> files_;
};

struct StemPictures {
    std::vector<Picture> frames;
    std::vector<Picture> damaged;
};

std::vector<Picture> open_stem_files(const std::vector<Path>& paths, Warnings& warnings) {
    std::vector<Picture> pictures;
    for (const Path& path : paths) {
        try {
            Picture picture = open_picture(path, warnings);
            in_file(to_text(path), [&] { checked_tile_size(picture.size.width, picture.size.height); });
            pictures.push_back(std::move(picture));
        } catch (const Error& error) {
            warnings.push_back(text("a picture is left out: {}", error.what()));
        }
    }
    return pictures;
}

std::map<std::string, StemPictures> find_stem_pictures(const Tileset& tileset, const Path& folder, Warnings& warnings) {
    std::set<std::string> stems;
    for (const Tile& tile : tileset.tiles) {
        stems.insert(tile.properties["graphics"].display());
    }
    stems.erase("");
    const PictureFiles files(folder, stems);
    std::map<std::string, StemPictures> found;
    for (const std::string& stem : stems) {
        StemPictures pictures{open_stem_files(files.named(stem), warnings)};
        if (!pictures.frames.empty()) {
            const std::vector<Path> damaged = files.named(stem + "-damaged");
            pictures.damaged = open_stem_files(damaged.empty() ? files.named(stem + "_damaged") : damaged, warnings);
            found[stem] = std::move(pictures);
        }
    }
    return found;
}

/// Removes the frames and variants of the tiles that get new ones, unless a map holds them.
void drop_old_extras(Project& project, Id id, const std::map<std::string, StemPictures>& found) {
    const Tileset tileset = project.tileset(id);
    const std::vector<bool> is_extra = extra_pictures(tileset);
    const std::vector<std::vector<int>> variants = damaged_variants(tileset);
    const TileUses uses = count_tile_uses(project, id);
    std::vector<int> numbers(tileset.tiles.size());
    const auto drop = [&](int tile) { numbers[tile] = is_extra[tile] && uses.cells[tile] == 0 ? no_tile : 0; };
    for (int number = 0; number < tileset.tiles.size(); ++number) {
        if (found.contains(tileset.tiles[number].properties["graphics"].display())) {
            std::ranges::for_each(variants[number], drop);
            std::ranges::for_each(tileset.tiles[number].animation, drop, &AnimationFrame::tile);
        }
    }
    for (int next = 0; int& number : numbers) {
        number = number == no_tile ? no_tile : next++;
    }
    renumber_tiles(project, id, numbers);
}

/// A picture that is smaller than the tiles stands in the middle of the bottom edge.
void set_tile_picture(const Picture& picture, const Tileset& tileset, Tile& tile) {
    const Size size = tileset.tile_size;
    Picture padded{.size = size,
                   .indices = Bytes(size.area(), static_cast<std::uint8_t>(tileset.transparent)),
                   .opaque = Bytes(size.area())};
    const Bytes opaque = opaque_pixels(picture);
    const Point corner{(size.width - picture.size.width) / 2, size.height - picture.size.height};
    for (int y = 0; y < picture.size.height; ++y) {
        for (int x = 0; x < picture.size.width; ++x) {
            const std::size_t from = picture.size.index({x, y});
            const std::size_t to = size.index(corner + Point{x, y});
            padded.indices[to] = picture.indices[from];
            padded.opaque[to] = opaque.empty() ? picture.indices[from] != tileset.transparent : opaque[from];
        }
    }
    cut_tile(padded, {}, tileset, tile);
}

/// `pictures` has one for each tile, and `from_files` says which are new. Files that share a palette keep their
/// indices, and the other tiles are matched to it; otherwise the new colours join those that the tileset has.
void unite_colours(Project& project, Id id, std::vector<Picture>& pictures, const std::vector<bool>& from_files,
                   Warnings& warnings) {
    const Picture& first = pictures[std::ranges::find(from_files, true) - from_files.begin()];
    bool one_palette = true;
    for (std::size_t index = 0; index < pictures.size(); ++index) {
        one_palette = one_palette && (!from_files[index] || (pictures[index].is_indexed() &&
                                                             pictures[index].palette.colours == first.palette.colours));
    }
    Tileset& tileset = project.edit_tileset(id);
    Palette& palette = project.edit_palette(tileset.palette);
    Indexing how{.reduce = true, .palette = one_palette ? first.palette : palette};
    how.transparent = tileset.transparent = one_palette ? first.transparent.value_or(0) : tileset.transparent;
    if (!one_palette) {
        how.spare.emplace(max_colours - palette.colours.size());
        std::iota(how.spare->begin(), how.spare->end(), static_cast<int>(palette.colours.size()));
    }
    std::vector<Picture> matched;
    for (std::size_t index = 0; index < pictures.size(); ++index) {
        if (!one_palette || !from_files[index]) {
            matched.push_back(pictures[index]);
        }
    }
    Warnings of_stand_ins;
    if (!matched.empty()) {
        index_pictures(matched, how, one_palette ? of_stand_ins : warnings);
    }
    palette.colours = one_palette ? first.palette.colours : matched.front().palette.colours;
    tileset.depth = one_palette ? first.depth : matched.front().depth;
    for (std::size_t index = 0, next = 0; index < pictures.size(); ++index) {
        if (!one_palette || !from_files[index]) {
            pictures[index] = std::move(matched[next++]);
        }
        tileset.depth = std::max(tileset.depth, depth_for(highest_index(pictures[index].indices) + 1));
    }
    project.target = std::max(project.target, fitting_target(palette, tileset.depth));
}

} // namespace

int load_stem_pictures(Project& project, Id id, const Path& folder, Warnings& warnings) {
    const std::map<std::string, StemPictures> found = find_stem_pictures(project.tileset(id), folder, warnings);
    if (found.empty()) {
        return 0;
    }
    drop_old_extras(project, id, found);
    Tileset tileset = project.tileset(id);
    const Size old_size = std::exchange(tileset.tile_size, {});
    const int old_count = tileset.tiles.size();
    std::vector<Picture> pictures(old_count);
    const auto add_extra = [&](const Picture& picture, std::string name) {
        pictures.push_back(picture);
        tileset.tiles.push_back(Tile{.name = std::move(name)});
    };
    int loaded = 0;
    std::map<std::string, int> first_extras;
    for (int number = 0; number < old_count; ++number) {
        const std::string stem = tileset.tiles[number].properties["graphics"].display();
        if (!found.contains(stem)) {
            continue;
        }
        const auto& [frames, damaged] = found.at(stem);
        const auto [first_extra, is_new] = first_extras.try_emplace(stem, tileset.tiles.size());
        std::vector<AnimationFrame> animation(frames.size() > 1 ? frames.size() : 0, {number});
        for (int frame = 1; frame < std::ssize(frames); ++frame) {
            animation[frame].tile = first_extra->second + frame - 1;
            if (is_new) {
                add_extra(frames[frame], text("{}-{}", stem, frame + 1));
            }
        }
        for (std::size_t variant = 0; is_new && variant < damaged.size(); ++variant) {
            add_extra(damaged[variant], text("{}-damaged-{}", stem, variant + 1));
        }
        tileset.tiles.edit(number).animation = std::move(animation);
        pictures[number] = frames.front();
        ++loaded;
    }
    std::vector<bool> from_files;
    for (const Picture& picture : pictures) {
        tileset.tile_size = Rect::of(tileset.tile_size).united(Rect::of(picture.size)).size();
        from_files.push_back(!picture.size.empty());
    }
    const Size size = tileset.tile_size;
    check_tile_count(tileset.tiles.size(), size);
    const auto stretched = [&](const Bytes& pixels) {
        return resized_pixels(pixels, old_size, size, TileResizing::scale, 0);
    };
    for (int number = 0; number < old_count; ++number) {
        Tile& tile = tileset.tiles.edit(number);
        tile.mask = stretched(tile.mask);
        if (!from_files[number]) {
            pictures[number] = {.size = size,
                                .indices = stretched(tile.pixels),
                                .depth = tileset.depth,
                                .palette = project.palette(tileset.palette),
                                .opaque = stretched(opaque_pixels(tileset, tile))};
        }
    }
    project.edit_tileset(id) = std::move(tileset);
    unite_colours(project, id, pictures, from_files, warnings);
    Tileset& result = project.edit_tileset(id);
    for (int number = 0; number < result.tiles.size(); ++number) {
        set_tile_picture(pictures[number], result, result.tiles.edit(number));
    }
    return loaded;
}

} // namespace plonk
