#include "edit/history.hpp"
#include "support/random_project.hpp"
#include "support/test.hpp"

namespace plonk::test {
namespace {

void paint_step(History& history, int x) {
    Transaction transaction(history, "Paint");
    edit_layer(transaction.project(), {1, 1}).cells.set({x, 0}, Cell{});
    transaction.commit();
}

History small_history() {
    return History(blank_project({200, 100}, {8, 8}, 2));
}

} // namespace

TEST_CASE("a transaction that is not committed leaves nothing behind") {
    History history = small_history();
    const Project before = history.project();
    {
        Transaction transaction(history, "Paint");
        edit_layer(transaction.project(), {1, 1}).cells.set({3, 3}, Cell{});
        CHECK(history.project() != before);
        CHECK(history.committed() == before);
    }
    CHECK(history.project() == before);
    CHECK_FALSE(history.can_undo());
}

TEST_CASE("modified means not at the saved point") {
    History history = small_history();
    paint_step(history, 0);
    history.mark_saved(history.revision());
    CHECK_FALSE(history.modified());
    history.undo();
    CHECK(history.modified());
    history.redo();
    CHECK_FALSE(history.modified());
    history.undo();
    paint_step(history, 1);
    CHECK(history.modified());
    CHECK_FALSE(history.can_redo());
}

TEST_CASE("a commit that changes nothing makes no undo step") {
    History history = small_history();
    paint_step(history, 0);
    paint_step(history, 0);
    history.undo();
    CHECK_FALSE(history.can_undo());
}

TEST_CASE("an undo step keeps only the chunk that it replaced") {
    History history = small_history();
    const CellGrid before = layer_of(history.project(), {1, 1}).cells;
    paint_step(history, 70);
    CHECK(layer_of(history.project(), {1, 1}).cells.changed_since(before) == std::vector<Rect>{{64, 0, 64, 64}});
}

TEST_CASE("recipes follow a rename, unless something else still has the name") {
    Random random(1);
    Project project = random_project(random, {});
    project.edit_map(1).name = "hill";
    project.edit_map(1).layers[0].name = "ground";
    project.edit_tileset(1).name = "rocks";
    Map cave = project.map(1);
    cave.name = "cave";
    add_with_id(project.maps, cave);
    project.recipes.push_back(Recipe{"one", "map", "a", {{"map", "hill"}, {"layer", "ground"}, {"tileset", "rocks"}}});
    project.recipes.push_back(Recipe{"all", "map", "{map}", {{"layer", "ground"}}});
    History history(project);
    Transaction renaming(history, "Rename");
    renaming.project().edit_map(1).name = "peak";
    renaming.project().edit_map(1).layers[0].name = "floor";
    renaming.project().edit_tileset(1).name = "ice";
    renaming.commit();
    CHECK(history.project().recipes[0].options == Record{{"map", "peak"}, {"layer", "floor"}, {"tileset", "ice"}});
    CHECK(history.project().recipes[1].options == Record{{"layer", "ground"}});
}

TEST_CASE("a commit past a limit is refused and rolled back") {
    History history = small_history();
    Transaction transaction(history, "Add layers");
    Map& map = transaction.project().edit_map(1);
    for (int count = 0; count < 64; ++count) {
        add_with_id(map.layers, map.layers[0]);
    }
    CHECK_REFUSED(transaction.commit(), "the limit is 64");
    CHECK(history.project().map(1).layers.size() == 1);
}

} // namespace plonk::test
