include(amiga/assemble.cmake)

plonk_list_assets(core_files kits/* amiga/*.s amiga/*.i amiga/Makefile)
plonk_assemble_amiga(core_files)
plonk_embed(plonk_core_assets core_assets ${core_files})

if(PLONK_EDITOR)
    plonk_list_assets(editor_files samples/* shaders/* icons/*.png)
    plonk_embed(plonk_editor_assets editor_assets ${editor_files} ${PLONK_FONTS})
endif()
