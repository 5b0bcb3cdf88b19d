; Keeps each buffer's window around its view, by blitting strips of pieces along its edges.
;
; The axes of the playfields take turns, one a frame, so no frame draws more than one strip. The window reaches at
; least a piece beyond the screen on every side, and LV_TOP_SPEED keeps a view from moving further between its turns.

BLIT_COPY       equ     $09F00000       ; BLTCON0 and BLTCON1: D = A
BLIT_MERGE      equ     $0BE20000       ; D = A where B is set, otherwise C
BLIT_SHIFT_8    equ     $80000000
BLIT_BACKWARDS  equ     $00000002       ; which also makes the shift go left

draw_next_strip:
        lea     PLAYFIELDS(a5),a4
        cmp.w   #1,LV_PLAYFIELDS(a5)
        beq     choose_axis
        btst    #1,FRAME+1(a5)
        beq     choose_axis
        lea     PF_SIZE(a4),a4
choose_axis:
        lea     PF_X(a4),a3
        lea     PF_Y(a4),a2
        btst    #0,FRAME+1(a5)
        beq     follow_view
        exg     a2,a3
follow_view:
        bsr     wanted_first
        cmp.l   AX_FIRST(a3),d0
        bgt     move_window_on
        blt     move_window_back
        rts
move_window_back:
        subq.l  #1,AX_FIRST(a3)
        move.l  AX_FIRST(a3),d0
        bra     draw_strip
move_window_on:
        moveq   #0,d0
        move.w  AX_WINDOW(a3),d0
        add.l   AX_FIRST(a3),d0
        addq.l  #1,AX_FIRST(a3)
        bra     draw_strip

; d0.l = the piece at which the window should start.
wanted_first:
        move.l  AX_VIEW(a3),d0
        move.w  AX_SHIFT(a3),d1
        lsr.l   d1,d0
        subq.l  #1,d0
        move.l  AX_LAST(a3),d1
        bra     clamp

; Draws every window afresh.
draw_playfields:
        lea     draw_playfield(pc),a2
        bra     each_playfield

draw_playfield:
        lea     PF_X(a4),a3
        bsr     wanted_first
        move.l  d0,AX_FIRST(a3)
        lea     PF_Y(a4),a3
        bsr     wanted_first
        move.l  d0,AX_FIRST(a3)
        move.w  AX_WINDOW(a3),d1
draw_row:
        movem.l d0-d1,-(sp)
        lea     PF_Y(a4),a3
        lea     PF_X(a4),a2
        bsr     draw_strip
        movem.l (sp)+,d0-d1
        addq.l  #1,d0
        subq.w  #1,d1
        bne     draw_row
        rts

; For piece d0.l of the axis, gives its byte offsets: d2 in its tile, d3 in the buffer and d4 in the map.
locate: move.l  d0,d2
        divu    AX_PER_TILE(a3),d2
        move.w  d2,d4
        mulu    AX_MAP_STEP+2(a3),d4
        swap    d2
        mulu    AX_TILE_STEP+2(a3),d2
        tst.l   AX_RING(a3)
        beq     no_ring
        divu    AX_WINDOW(a3),d0
        clr.w   d0
        swap    d0
no_ring:
        move.w  AX_BUFFER_STEP+2(a3),d1
        bsr     multiply
        move.l  d0,d3
        rts

; Draws the strip that lies at piece d0.l of axis a3, and runs the length of the window along axis a2.
draw_strip:
        bsr     locate
        move.l  a2,a3
        move.l  PF_MAP(a4),a0
        add.l   d4,a0                   ; a0: the cell
        move.l  PF_TILES(a4),a1
        add.l   d2,a1                   ; a1 + d2: the piece in tile 0
        move.l  PF_BUFFER(a4),a2
        addq.l  #BUFFER_LEAD,a2
        add.l   d3,a2                   ; a2 + d3: the piece in the buffer
        move.l  AX_FIRST(a3),d0
        bsr     locate
        add.l   d4,a0
        move.l  d3,d6

        move.w  PF_TILE_ROW(a4),d0
        subq.w  #2,d0
        move.w  PF_ROW(a4),d1
        subq.w  #2,d1
        bsr     wait_for_blitter
        move.l  #-1,BLTAFWM(a6)
        move.w  d0,BLTAMOD(a6)
        move.w  d1,BLTCMOD(a6)
        move.w  d1,BLTDMOD(a6)

        move.w  AX_WINDOW(a3),d7
        subq.w  #1,d7
draw_piece:
        moveq   #0,d0
        move.b  (a0),d0
        btst    #0,PF_CELL_BYTES+1(a4)
        bne     tile_read
        move.w  (a0),d0
tile_read:
        mulu    PF_TILE_WORDS(a4),d0
        add.l   d0,d0
        add.l   a1,d0
        add.l   d2,d0
        move.l  a2,d1
        add.l   d3,d1
        move.l  #BLIT_COPY,d4
        btst    #0,PF_X+AX_SHIFT+1(a4)
        beq     piece_ready
        bsr     plan_narrow_piece
piece_ready:
        bsr     wait_for_blitter
        move.l  d4,BLTCON0(a6)
        move.w  d5,BLTBDAT(a6)
        move.l  d0,BLTAPT(a6)           ; the blitter ignores bit 0 of an address
        move.l  d1,BLTCPT(a6)
        move.l  d1,BLTDPT(a6)
        move.w  PF_BLIT_SIZE(a4),BLTSIZE(a6)

        add.l   AX_TILE_STEP(a3),d2
        cmp.l   AX_TILE_END(a3),d2
        bne     same_tile
        moveq   #0,d2
        add.l   AX_MAP_STEP(a3),a0
same_tile:
        add.l   AX_BUFFER_STEP(a3),d3
        cmp.l   AX_RING(a3),d3
        bne     same_lap
        moveq   #0,d3
same_lap:
        dbra    d7,draw_piece

; Copies whatever of the strip lies in the ring's first 256 lines to below the ring.
        move.l  PF_REPEAT(a4),d0
        beq     strip_drawn
        tst.l   AX_RING(a3)
        bne     repeat_column
        add.l   PF_BUFFER(a4),d0
        cmp.l   d0,a2
        bcc     strip_drawn
        add.l   d6,a2
        moveq   #0,d0
        move.w  PF_ROW(a4),d1
        lsr.w   #1,d1
        subq.w  #1,d1
        add.w   PF_BLIT_SIZE(a4),d1     ; as high as a piece, and as wide as the buffer
repeat_block:
        bsr     wait_for_blitter
        move.l  #BLIT_COPY,BLTCON0(a6)
        move.w  d0,BLTAMOD(a6)
        move.w  d0,BLTDMOD(a6)
        move.l  a2,BLTAPT(a6)
        add.l   PF_Y+AX_RING(a4),a2
        move.l  a2,BLTDPT(a6)
        move.w  d1,BLTSIZE(a6)
strip_drawn:
        rts

repeat_column:                          ; in halves, since a blit has at most 1024 lines
        move.w  PF_ROW(a4),d0
        subq.w  #2,d0
        move.w  PF_DEPTH(a4),d1
        mulu    #(SCREEN_HEIGHT/2)<<6,d1
        addq.w  #1,d1
        bsr     repeat_block
        bsr     wait_for_blitter
        move.w  d1,BLTSIZE(a6)
        rts

; A piece 8 pixels wide is one byte of a word, at d0 in the tile and at d1 in the buffer. Sets d4 to a blit that moves
; it to the right half, and d5 to the mask of that half.
plan_narrow_piece:
        move.l  #BLIT_MERGE,d4
        btst    #0,d1
        beq     into_left_half
        move.w  #$00FF,d5
        btst    #0,d0
        bne     planned
        move.l  #BLIT_MERGE+BLIT_SHIFT_8,d4
planned:
        rts
into_left_half:
        btst    #0,d0
        beq     left_mask
        move.l  #BLIT_MERGE+BLIT_SHIFT_8+BLIT_BACKWARDS,d4
        moveq   #0,d5                   ; going backwards, the blitter starts at the last line
        move.w  PF_Y+AX_TILE_STEP+2(a4),d5
        sub.w   PF_TILE_ROW(a4),d5
        add.l   d5,d0
        move.w  PF_Y+AX_BUFFER_STEP+2(a4),d5
        sub.w   PF_ROW(a4),d5
        add.l   d5,d1
left_mask:
        move.w  #$FF00,d5
        rts
