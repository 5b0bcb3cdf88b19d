; The shape of a playfield's buffer, and where the camera puts it.
;
; The buffer holds a window on the map, three pieces wider and higher than the screen, with its planes interleaved.
;
; Across, nothing wraps: pixel x is always x / 8 bytes into its line. As the window moves right, a line runs on into
; the bytes that the next plane has just stopped using, so the buffer need only be longer by a bit for each pixel of
; the map's width.
;
; Down, the window is a ring. Its first 256 lines are copied to below it, so that a screen can start anywhere in the
; ring and the copper is left free for colours.

WINDOW_MARGIN   equ     3
BUFFER_LEAD     equ     2               ; bytes before pixel 0: the word that is fetched early

; Works out the rest of the playfield's record. Keeps a0.
measure_playfield:
        lea     PF_X(a4),a3
        move.w  #SCREEN_WIDTH,d2
        move.w  AX_TILE(a3),d1
        bsr     measure_axis
        move.w  AX_SHIFT(a3),d0
        subq.w  #2,d0                   ; bytes across a piece: 1 or 2
        move.w  d0,AX_TILE_STEP+2(a3)
        move.w  d0,AX_BUFFER_STEP+2(a3)
        move.w  PF_CELL_BYTES(a4),AX_MAP_STEP+2(a3)
        addq.w  #1,d0
        add.w   d0,d0
        add.w   #SCREEN_WIDTH/8,d0      ; room for the margin, in whole words: 44 or 46
        move.w  d0,PF_ROW(a4)
        mulu    PF_DEPTH(a4),d0
        move.w  d0,PF_LINE(a4)
        move.w  AX_TILE(a3),d0
        lsr.w   #3,d0
        move.w  d0,AX_TILE_END+2(a3)
        move.w  d0,d3
        mulu    AX_CELLS(a3),d3         ; bytes across the map
        addq.w  #1,d0
        and.w   #$FFFE,d0
        move.w  d0,PF_TILE_ROW(a4)

        lea     PF_Y(a4),a3
        move.w  #SCREEN_HEIGHT,d2
        move.w  AX_TILE(a3),d1
        or.w    PF_X+AX_TILE(a4),d1     ; narrow pieces are slow to draw, so they are kept low too
        bsr     measure_axis
        move.w  PF_X+AX_CELLS(a4),d0
        mulu    PF_CELL_BYTES(a4),d0
        move.l  d0,AX_MAP_STEP(a3)
        move.w  AX_SHIFT(a3),d0
        move.w  PF_DEPTH(a4),d1
        lsl.w   d0,d1                   ; plane lines in a piece
        move.w  d1,d0
        lsl.w   #6,d0
        addq.w  #1,d0
        move.w  d0,PF_BLIT_SIZE(a4)
        move.w  PF_TILE_ROW(a4),d0
        mulu    d1,d0
        move.l  d0,AX_TILE_STEP(a3)
        mulu    AX_PER_TILE(a3),d0
        move.l  d0,AX_TILE_END(a3)
        lsr.l   #1,d0
        move.w  d0,PF_TILE_WORDS(a4)
        mulu    PF_ROW(a4),d1
        move.l  d1,AX_BUFFER_STEP(a3)
        mulu    AX_WINDOW(a3),d1
        move.l  d1,AX_RING(a3)

        tst.l   AX_LAST(a3)             ; a map that the ring holds whole never wraps
        beq     size_buffer
        move.w  PF_LINE(a4),d0
        mulu    #SCREEN_HEIGHT,d0
        move.l  d0,PF_REPEAT(a4)
size_buffer:
        add.l   PF_REPEAT(a4),d1
        add.l   d3,d1
        addq.l  #BUFFER_LEAD+2,d1
        move.l  d1,PF_BUFFER_SIZE(a4)
        rts

; Chooses the size of a piece and of the window. d2.w is the screen's size in this direction, and bit 3 of d1 asks
; for the smaller piece.
measure_axis:
        move.w  AX_TILE(a3),d0
        btst    #3,d1
        sne     d1
        ext.w   d1
        addq.w  #4,d1
        move.w  d1,AX_SHIFT(a3)
        lsr.w   d1,d0
        move.w  d0,AX_PER_TILE(a3)
        mulu    AX_CELLS(a3),d0
        lsr.w   d1,d2
        addq.w  #WINDOW_MARGIN,d2
        ext.l   d2
        move.l  d0,d1
        sub.l   d2,d1
        bpl     window_fits
        move.w  d0,d2
        moveq   #0,d1
window_fits:
        move.w  d2,AX_WINDOW(a3)
        move.l  d1,AX_LAST(a3)
        rts

; Sets each playfield's view from the camera.
place_playfields:
        lea     place_playfield(pc),a2
        bra     each_playfield

place_playfield:
        lea     PF_X(a4),a3
        move.l  LV_CAMERA_X(a5),d2
        bsr     place_axis
        lea     PF_Y(a4),a3
        move.l  LV_CAMERA_Y(a5),d2

; AX_VIEW = d2.l x AX_PARALLAX / 65536.
place_axis:
        move.l  d2,d0
        move.w  AX_PARALLAX(a3),d1
        bsr     multiply
        move.w  AX_PARALLAX+2(a3),d1
        move.w  d2,d3
        mulu    d1,d3
        clr.w   d3
        swap    d3
        add.l   d3,d0
        swap    d2
        mulu    d1,d2
        add.l   d2,d0
        move.l  d0,AX_VIEW(a3)
        rts
