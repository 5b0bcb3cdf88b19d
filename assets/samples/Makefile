# Makes the data of a game from the sample project. Copy it, and change the names.

PLONK ?= plonk

all: data/recipes.stamp data/sheet.zx0

# The project's recipes. Files whose bytes are the same are left alone, so the stamp records when they last ran, and the
# depfile tells make of any other files that they read.
data/recipes.stamp: meadow.plonk
	$(PLONK) build $< --stamp $@ --depfile data/recipes.d

-include data/recipes.d

# An export can also come straight from a paint file.
data/sheet.zx0: meadow.iff | data/recipes.stamp
	$(PLONK) export bitmap $< -o $@ --layout interleaved --pack zx0 --include data/sheet.i

.PHONY: all
