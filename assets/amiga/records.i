; The viewer's records. Each begins with the fields that the level gives, and goes on with those that are worked out.

; One direction of a playfield. Tiles of any size are drawn in pieces of 8 or 16 pixels a side.
AX_TILE         equ     0               ; word: pixels in a tile
AX_CELLS        equ     2               ; word: tiles in the map
AX_PARALLAX     equ     4               ; long: pixels moved for each of the camera's, in 65536ths
AX_GIVEN        equ     8
AX_SHIFT        equ     8               ; word: 3 or 4, for pieces of 8 or 16 pixels
AX_PER_TILE     equ     10              ; word: pieces in a tile
AX_WINDOW       equ     12              ; word: pieces that the buffer holds
AX_FIRST        equ     14              ; long: the first of them
AX_LAST         equ     18              ; long: the most that AX_FIRST may be
AX_VIEW         equ     22              ; long: the pixel at the edge of the screen
AX_MAP_STEP     equ     26              ; long: bytes from cell to cell
AX_TILE_STEP    equ     30              ; long: bytes from piece to piece in a tile
AX_TILE_END     equ     34              ; long: AX_TILE_STEP x AX_PER_TILE
AX_BUFFER_STEP  equ     38              ; long: bytes from piece to piece in the buffer
AX_RING         equ     42              ; long: bytes after which the buffer wraps; 0 if it does not
AX_SIZE         equ     46

; A playfield. The level gives these fields, then those of its two axes. Data is named by its offset in a hunk.
PF_TILES        equ     0               ; long, chip hunk: interleaved tiles
PF_MASKS        equ     4               ; long, from `level`: one plane a tile; 0 for none
PF_MAP          equ     8               ; long, from `level`: tile numbers, row by row
PF_TILE_COUNT   equ     12              ; word
PF_DEPTH        equ     14              ; word: planes
PF_CELL_BYTES   equ     16              ; word: 1 or 2
PF_GIVEN        equ     18
PF_X            equ     18
PF_Y            equ     PF_X+AX_SIZE
PF_TILE_ROW     equ     PF_Y+AX_SIZE    ; word: bytes in one line of one plane of a tile
PF_TILE_WORDS   equ     PF_TILE_ROW+2   ; word
PF_ROW          equ     PF_TILE_WORDS+2 ; word: bytes in one line of one plane of the buffer
PF_LINE         equ     PF_ROW+2        ; word: the same for all planes
PF_BLIT_SIZE    equ     PF_LINE+2       ; word: BLTSIZE for a piece
PF_REPEAT       equ     PF_BLIT_SIZE+2  ; long: bytes of the ring that are copied to below it
PF_BUFFER       equ     PF_REPEAT+4     ; long: address
PF_BUFFER_SIZE  equ     PF_BUFFER+4     ; long
PF_SIZE         equ     PF_BUFFER_SIZE+4

; The level. Its playfields follow these fields.
LV_BPLCON0      equ     0               ; word
LV_BPLCON2      equ     2               ; word
LV_PLAYFIELDS   equ     4               ; word: 1 or 2
LV_TOP_SPEED    equ     6               ; word: pixels a frame
LV_CAMERA_X     equ     8               ; long
LV_CAMERA_Y     equ     12              ; long
LV_MAX_X        equ     16              ; long: how far the camera may go
LV_MAX_Y        equ     20              ; long
LV_AGA          equ     24              ; word: 1 if the palette has banks and low nibbles
LV_PALETTE_SIZE equ     26              ; word: bytes
LV_PALETTE      equ     28              ; long, from `level`: copper moves
LV_CYCLES       equ     32              ; long, from `level`: the cycling table
LV_MOVES        equ     36              ; long, chip hunk: the gradients' copper moves, line by line
LV_MOVES_LAST   equ     40              ; long: the last line of them that may be at the top of the screen
LV_MOVES_SIZE   equ     44              ; word: bytes for one line; 0 for no gradients
LV_GIVEN        equ     46

; The viewer's state, at a5: a copy of the level, then these.
GRAPHICS        equ     LV_GIVEN        ; long: the library
OLD_VIEW        equ     GRAPHICS+4      ; long
OLD_DMA         equ     OLD_VIEW+4      ; word
OLD_INTERRUPTS  equ     OLD_DMA+2       ; word
CHIP_HUNK       equ     OLD_INTERRUPTS+2 ; long: address
COPPER          equ     CHIP_HUNK+4     ; long: the list, which begins with the palette
COPPER_SIZE     equ     COPPER+4        ; long
COPPER_PLANES   equ     COPPER_SIZE+4   ; long: its plane pointers
COPPER_MOVES    equ     COPPER_PLANES+4 ; long: its moves for the first line
FRAME           equ     COPPER_MOVES+4  ; word: counts up, and wraps
WORST_FRAME     equ     FRAME+2         ; word: raster lines
HELD_FRAMES     equ     WORST_FRAME+2   ; word: how long the camera has been moving
KEYS            equ     HELD_FRAMES+2   ; byte: INPUT bits
INPUT           equ     KEYS+1          ; byte: INPUT bits, from all sources
OLD_INPUT       equ     INPUT+1         ; byte: those of the frame before
MASKS_SHOWN     equ     OLD_INPUT+1     ; byte
PLAYFIELDS      equ     MASKS_SHOWN+1
STATE_SIZE      equ     PLAYFIELDS+PF_SIZE+PF_SIZE

INPUT_UP        equ     0               ; in the order of the cursor keys' codes
INPUT_DOWN      equ     1
INPUT_RIGHT     equ     2
INPUT_LEFT      equ     3
INPUT_FIRE      equ     4
INPUT_QUIT      equ     5
