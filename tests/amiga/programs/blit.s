; Draws a screen of 16x16 tiles as an engine would, in the layout that these symbols describe:
;
;   WOVEN       1: a mask row after every plane row
;   INTERLEAVED 1: line after line; 0: plane after plane
;   MASK_PLANES 0: no mask; 1: one after the tile; DEPTH: as large as the tile
;
; The back layer is copied. If there are masks, the front one is cookie-cut over it. The chip hunk holds
; a copper list of COPPER_BYTES, then the tiles.

        include hardware.i

BLTBPT          equ     $04C
BLTBMOD         equ     $062
DEPTH           equ     4
ROW             equ     SCREEN_WIDTH/8
LINE            equ     ROW*DEPTH
TILE_BYTES      equ     32*(DEPTH+MASK_PLANES)

start:  move.l  EXEC_BASE,a6
        move.l  #LINE*SCREEN_HEIGHT,d0
        moveq   #MEM_CHIP,d1
        jsr     AllocMem(a6)
        move.l  d0,a5                   ; the screen, interleaved
        lea     start(pc),a0
        move.l  -4(a0),d0
        addq.l  #1,d0
        lsl.l   #2,d0
        move.l  d0,a4

        lea     CUSTOM,a6
        move.w  #ALL_BITS,INTENA(a6)
        bsr     wait_for_blitter
        move.w  #ALL_BITS,DMACON(a6)
        move.w  #SET_BITS+DMA_BLITTER,DMACON(a6)
        move.l  a4,COP1LC(a6)
        move.w  d0,COPJMP1(a6)
        lea     COPPER_BYTES(a4),a4     ; the tiles
        move.l  #-1,BLTAFWM(a6)

        lea     back(pc),a3
        move.l  #$05CC0000,d5           ; D = B
        bsr     draw_layer
        ifne    MASK_PLANES
        lea     front(pc),a3
        move.l  #$0FCA0000,d5           ; D = B where A is set, otherwise C
        bsr     draw_layer
        endc

        lea     colours(pc),a0
        lea     COLOR00(a6),a1
        moveq   #(1<<DEPTH)-1,d0
set_colour:
        move.w  (a0)+,(a1)+
        dbra    d0,set_colour
        move.w  #(DEPTH<<12)+$200,BPLCON0(a6)
        move.l  #0,BPLCON1(a6)
        move.l  #$2C812CC1,DIWSTRT(a6)
        move.l  #$003800D0,DDFSTRT(a6)
        move.w  #LINE-ROW,BPL1MOD(a6)
        move.w  #LINE-ROW,BPL2MOD(a6)
show:   move.w  #1<<VERTB_BIT,INTREQ(a6)
same_frame:
        btst    #VERTB_BIT,INTREQR+1(a6)
        beq     same_frame
        move.l  a5,a0
        lea     BPL1PT(a6),a1
        moveq   #DEPTH-1,d0
point_plane:
        move.l  a0,(a1)+
        lea     ROW(a0),a0
        dbra    d0,point_plane
        move.w  #SET_BITS+DMA_DISPLAY,DMACON(a6)
        bra     show

draw_layer:
        move.l  a5,a2
        moveq   #16-1,d7
draw_row:
        moveq   #20-1,d6
draw_cell:
        moveq   #0,d0
        move.b  (a3)+,d0
        mulu    #TILE_BYTES,d0
        lea     0(a4,d0.l),a1
        bsr     draw_tile
        addq.l  #2,a2
        dbra    d6,draw_cell
        lea     (16*LINE)-ROW(a2),a2
        dbra    d7,draw_row
        rts

; From a1 to a2. One blit does it if the tile is interleaved and any mask is as large; otherwise it takes one a plane.
draw_tile:
        ifne    WOVEN
        lea     2(a1),a0
        moveq   #2,d1
        endc
        ifeq    WOVEN
        lea     32*DEPTH(a1),a0
        moveq   #0,d1
        endc
        move.w  d1,d2
        move.l  a2,d3

        ifne    INTERLEAVED
        ifne    MASK_PLANES-1
        moveq   #ROW-2,d0
        move.w  #((16*DEPTH)<<6)+1,d4
        bra     blit
        endc
        moveq   #(2*DEPTH)-2,d2
        endc

        move.w  #(16<<6)+1,d4
        move.w  #LINE-2,d0
        rept    DEPTH
        bsr     blit
        lea     32-(30*INTERLEAVED)(a1),a1
        add.l   #ROW,d3
        endr
        rts

; Mask a0 with modulo d1, tile a1 with modulo d2, screen d3 with modulo d0, size d4 and control d5.
blit:   bsr     wait_for_blitter
        move.l  d5,BLTCON0(a6)
        move.l  a0,BLTAPT(a6)
        move.l  a1,BLTBPT(a6)
        move.l  d3,BLTCPT(a6)
        move.l  d3,BLTDPT(a6)
        move.w  d1,BLTAMOD(a6)
        move.w  d2,BLTBMOD(a6)
        move.w  d0,BLTCMOD(a6)
        move.w  d0,BLTDMOD(a6)
        move.w  d4,BLTSIZE(a6)
        rts

wait_for_blitter:
        tst.w   DMACONR(a6)
blitter_busy:
        btst    #BUSY_BIT,DMACONR(a6)
        bne     blitter_busy
        rts

colours:
        incbin  "palette.bin"
back:   incbin  "back.bin"
front:  incbin  "front.bin"
