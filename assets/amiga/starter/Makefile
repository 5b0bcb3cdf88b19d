# Builds `game`, an AmigaDOS executable, and game.adf, a disk that boots it. Begin reading at next_frame in viewer.s.
#
# Exporting the starter project into this folder again replaces level.i, level.s, chip.s and the .bin files. The other
# files are yours, and are left as they are.

CROSS = m68k-linux-gnu-
DISK_BYTES = 901120

.DELETE_ON_ERROR:
.PHONY: clean

game.adf: bootblock.bin game
	dd if=/dev/zero of=$@ bs=$(DISK_BYTES) count=1
	cat $^ | dd of=$@ conv=notrunc
	@test $$(wc -c <$@) -eq $(DISK_BYTES) || { echo "game is too large for a disk"; exit 1; }

game: game.o
	$(CROSS)ld -Ttext=0 -e 0 --oformat binary -o $@ $<

game.o: game.s $(wildcard *.s *.i *.bin)
	$(CROSS)as --mri -m68000 --fatal-warnings -o $@ $<

clean:
	rm -f game.adf game game.o
