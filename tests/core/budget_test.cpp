#include "export/budget.hpp"
#include "export/recipes/presets.hpp"
#include "support/exports.hpp"
#include "support/random_project.hpp"
#include "support/test.hpp"

namespace plonk::test {
namespace {

std::int64_t cost_of(const Budget& budget, Cost cost) {
    const auto line = std::ranges::find(budget.lines, cost, &BudgetLine::cost);
    return line == budget.lines.end() ? 0 : line->bytes;
}

} // namespace

TEST_CASE("the budget adds up tiles, baked flips, masks, maps and screen buffers", "[budget]") {
    Random random(1);
    Project project = random_project(random, {.map_size = {100, 10}, .depth = 5, .tiles = 10});
    BudgetMeter meter;
    CHECK(meter.measure(project).total() == 10 * 160 + 10 * 32 + 1000 + 2 * 40 * 256 * 5);
    edit_layer(project, {1, 1}).cells.set({70, 3}, Cell::of(2, flip_x));
    project.budget = {{"masks", "full"}, {"buffers", 3}, {"screen", "352x272"}, {"reserved", 400}};
    const Budget budget = meter.measure(project);
    CHECK(cost_of(budget, Cost::flips) == 160);
    CHECK(cost_of(budget, Cost::masks) == 11 * 160);
    CHECK(cost_of(budget, Cost::screen) == 3 * 44 * 272 * 5);
    CHECK_CONTAINS(budget.problems().at(0), "more than the 512");
    project.budget.set("chip-ram", "1M");
    edit_layer(project, {1, 1}).cells.set({70, 3}, Cell::of(2));
    CHECK(meter.measure(project).problems().empty());
    CHECK(cost_of(meter.measure(project), Cost::flips) == 0);
}

TEST_CASE("the budget counts what the recipes export", "[budget]") {
    Random random(2);
    Project project = random_project(random, {.flips = true});
    apply_preset(project, "blitter");
    const Budget budget = BudgetMeter().measure(project);
    CHECK(cost_of(budget, Cost::tiles) + cost_of(budget, Cost::flips) == std::ssize(exported("tiles", project)));
    CHECK(cost_of(budget, Cost::masks) == std::ssize(exported("masks", project, {{"mask", "repeated"}})));
    CHECK(cost_of(budget, Cost::maps) == 20 * 16 * 2);
}

TEST_CASE("one flip too many for a byte shows before any export", "[budget]") {
    Project project = numbered_project(256, {1, 1}, {Cell::of(5)});
    BudgetMeter meter;
    CHECK(meter.measure(project).problems().empty());
    edit_layer(project, {1, 1}).cells.set({0, 0}, Cell::of(5, flip_y));
    CHECK(meter.measure(project).problems() ==
          std::vector<std::string>{"tiles has 257 tiles, but a byte cell numbers only 256"});
    project.recipes.push_back(Recipe{"maps", "map", "{map}", {{"cell", "word"}, {"base", 1}, {"bit", "flip-y=12"}}});
    CHECK(meter.measure(project).tile_fits.at(0).capacity == 4095);
    project.recipes.edit(0).options.set("bit", "nonsense=3");
    CHECK(meter.measure(project).tile_fits.at(0).capacity == 256);
}

} // namespace plonk::test
