// The random map: an island with woods, rivers, guarded bases and roads.
#include "generate/island.hpp"
#include "generate/noise.hpp"
#include "generate/scatter.hpp"
#include "generate/walk.hpp"
#include "generate/whole_map.hpp"
#include "shapes/flood.hpp"
#include "shapes/pattern.hpp"
#include "shapes/shapes.hpp"

namespace plonk {
namespace {

constexpr int shallows_width = 2;
constexpr int fort_radius = 4;
constexpr int guard_distance = 2;

/// The main island, with islets in the corners that it leaves.
Region make_land(const Region& room, int roughness, Random& random) {
    const Region inner = shrunk(room, shallows_width - 1);
    if (inner.empty()) {
        return room;
    }
    Region land = island_shape(inner, roughness, random.next());
    const int side = std::clamp(std::min(room.bounds().width, room.bounds().height) / 6, 5, 40);
    for (const Point middle : random_places(shrunk(inner, side / 2) - grown(land, side / 3), 6, random)) {
        const Region islet = island_shape(Rect::at(middle, {1, 1}).grown(side / 2), roughness, random.next());
        if ((grown(islet, 2) & land).empty()) {
            land = land | islet;
        }
    }
    return land;
}

Point nearest_of(std::span<const Point> places, Point to) {
    return std::ranges::min(places, {}, [&](Point at) { return squared_distance(at, to); });
}

/// Lakes, each of the first few with a river to the sea.
Region make_waters(const Region& land, const Options& options, Random& random) {
    const Region inland = shrunk(land, 6);
    Region waters = clumped(inland, options.integer("lake-percent"), 14, random.next());
    waters = grown(shrunk(waters, 1), 1);
    const std::vector<Point> mouths = random_places(frame(without_holes(main_part(land))), 8, random);
    for (const Point spring : random_places(waters.empty() ? inland : waters, options.integer("rivers"), random)) {
        waters =
            waters | swept(random_walk(spring, nearest_of(mouths, spring), land, usual_wander, random), square_pen(2));
    }
    return waters;
}

/// Each is the one of a few random places that is furthest from those so far.
std::vector<Point> spread_places(const Region& room, int count, Random& random) {
    constexpr int tries = 12;
    const std::vector<Point> offered = random_places(room, count * tries, random);
    std::vector<Point> places;
    const auto gap = [&](Point at) { return places.empty() ? 0 : squared_distance(at, nearest_of(places, at)); };
    for (std::size_t first = 0; first < offered.size(); first += tries) {
        places.push_back(std::ranges::max(
            std::span(offered).subspan(first, std::min<std::size_t>(tries, offered.size() - first)), {}, gap));
    }
    return places;
}

/// Of the routes that have two bends at most, the one with the least to bridge.
Region route(Point from, Point to, const Region& dry) {
    const Point middle{(from.x + to.x) / 2, (from.y + to.y) / 2};
    std::vector<Region> routes;
    for (const int x : {middle.x, from.x, to.x}) {
        routes.push_back(polyline(std::array{from, Point{x, from.y}, Point{x, to.y}, to}));
    }
    routes.push_back(polyline(std::array{from, Point{from.x, middle.y}, Point{to.x, middle.y}, to}));
    return std::ranges::min(routes, {}, [&](const Region& way) { return (way - dry).area(); });
}

/// Joins all the places, always taking next the one that is nearest to those already joined.
Region road_network(std::vector<Point> places, const Region& dry) {
    Region roads;
    for (auto next = places.begin() + (places.empty() ? 0 : 1); next != places.end(); ++next) {
        const std::span<const Point> joined(places.begin(), next);
        std::iter_swap(next, std::ranges::min_element(next, places.end(), {}, [&](Point at) {
                           return squared_distance(at, nearest_of(joined, at));
                       }));
        roads = roads | route(nearest_of(joined, *next), *next, dry);
    }
    return roads;
}

Region square_around(Point middle, int radius) {
    return Rect::at(middle, {1, 1}).grown(radius);
}

struct Forts {
    Region yards;
    Region walls;
    Region paving;
};

/// Every base has a paved apron, and some have walls with a gate in each side.
Forts make_forts(const std::vector<Point>& bases, int percent, Random& random) {
    Forts forts;
    for (const Point base : bases) {
        const bool walled = random.percent(percent);
        const Region gates = line(base - Point{fort_radius, 0}, base + Point{fort_radius, 0}) |
                             line(base - Point{0, fort_radius}, base + Point{0, fort_radius});
        forts.yards = forts.yards | square_around(base, walled ? fort_radius : guard_distance);
        forts.walls = walled ? forts.walls | (frame(square_around(base, fort_radius)) - gates) : forts.walls;
        forts.paving = forts.paving | square_around(base, 1);
    }
    return forts;
}

/// The bases take turns to get a guard, at a corner of the apron. Those left over stand anywhere.
std::vector<Point> guard_posts(const std::vector<Point>& bases, const Region& dry, int count, Random& random) {
    Region free = dry - Region::of(bases);
    std::vector<Point> posts;
    for (int index = 0; index < count; ++index) {
        const Region near =
            bases.empty() ? Region() : frame(square_around(bases[index % bases.size()], guard_distance));
        const Region corners =
            near - swept(near.bounds().grown(-1), {-1, 0, 3, 1}) - swept(near.bounds().grown(-1), {0, -1, 1, 3});
        const Region close = corners & free;
        for (const Point post : random_places(close.empty() ? free : close, 1, random)) {
            posts.push_back(post);
            free = free - Region::of(post);
        }
    }
    return posts;
}

Generated generate_random_map(GeneratorJob& job) {
    const Options& options = job.options;
    Random& random = job.random;
    const Region room = land_room(job);
    const Region land = make_land(room, options.integer("roughness"), random);
    const Region shallows = options.flag("deep-inside") ? grown(land, shallows_width) & room : room;
    const Region dry = land - make_waters(land, options, random);
    PlannedObjects objects(job);
    const Region mainland = main_part(land);
    const Region sites = shrunk(dry & mainland, guard_distance + 1);
    const std::vector<Point> bases = spread_places(sites.empty() ? dry : sites, objects.count_for("base"), random);
    const std::vector<Point> guards = guard_posts(bases, dry, objects.count_for("guard"), random);
    const Forts forts = make_forts(bases, options.integer("fort-percent"), random);
    const Region roads = options.flag("roads") ? road_network(bases, dry) & room : Region();

    Generated map{{{"sea", job.area}, {"shallows", shallows}, {"land", dry}}};
    const Region wilds = dry - forts.yards;
    map.coats.push_back({"marsh", clumped(wilds - shrunk(dry, 3), 18, 6, random.next())});
    map.coats.push_back(
        {"forest", clumped(wilds & shrunk(dry, 1), options.integer("forest-percent"), 7, random.next())});
    map.coats.push_back({"wall", forts.walls & dry});
    map.coats.push_back({"ruin", scattered(forts.walls & dry, 15, random.next())});
    map.coats.push_back({"boat", Region::of(random_places((grown(dry, 1) - land) & shallows, 8, random))});
    map.coats.push_back({"land", Region::of(guards)});
    map.coats.push_back({"road", roads | (forts.paving & dry)});
    for (const Point square : bases) {
        objects.add("base", square);
    }
    for (const Point square : guards) {
        objects.add("guard", square);
    }
    objects.surround(options.flag("deep-inside") ? (grown(mainland, shallows_width) & room) | roads : room);
    map.finish = objects;
    return map;
}

Option on_by_default(Option flag) {
    flag.fallback = true;
    return flag;
}

} // namespace

Generator random_map_generator() {
    return {"random-map",
            "A whole map to play: an island with woods, rivers, guarded bases, roads and starts",
            {{"sea", role_background, {34, 68, 153}, "What the area is first cleared to"},
             {"land", role_foreground, {85, 170, 68}, "The plain ground"},
             {"shallows", 2, {68, 136, 204}, "The water around the land, and its lakes and rivers"},
             {"forest", 3, {34, 102, 51}, "What grows in clumps inland"},
             {"marsh", 4, {85, 136, 102}, "What lies in patches near the water"},
             {"road", 5, {68, 68, 85}, "What joins the bases and paves their aprons"},
             {"wall", 6, {187, 119, 85}, "What forts are built of"},
             {"ruin", 7, {153, 153, 153}, "Where their walls have fallen"},
             {"boat", role_nothing, {221, 204, 136}, "What is moored here and there along the coast"}},
            whole_map_options() + object_role_options("base", 16, "How many bases are spread over the land") +
                object_role_options("guard", 16, "How many guards stand by the bases") +
                OptionList{on_by_default(flag_option("deep-inside",
                                                     "Shallows only fringe the land; otherwise they fill the extent")),
                           on_by_default(flag_option("roads", "Join the bases with roads")),
                           integer_option("roughness", 70, 0, 100, "How far the coast strays from an oval"),
                           integer_option("forest-percent", 32, 0, 100, "The share of the land that is forest"),
                           integer_option("lake-percent", 7, 0, 100, "The share of the interior that is lake"),
                           integer_option("rivers", 3, 0, 64, "How many run to the sea"),
                           integer_option("fort-percent", 40, 0, 100, "The chance that a base has walls")},
            generate_random_map};
}

} // namespace plonk
