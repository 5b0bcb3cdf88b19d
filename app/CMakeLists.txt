add_executable(plonk)
plonk_sources(plonk cli)
target_include_directories(plonk PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(plonk PRIVATE plonk::core third_party::cli11)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # Loading the C++ runtime would take longer than converting a small sheet.
    target_link_options(plonk PRIVATE -static-libstdc++ -static-libgcc LINKER:--gc-sections LINKER:--as-needed)
endif()

if(PLONK_EDITOR)
    # All but main() is a library, so that tests and benchmarks can run the editor in their own process.
    add_library(plonk_editor STATIC)
    plonk_sources(plonk_editor editor)
    target_include_directories(plonk_editor PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(plonk_editor PUBLIC plonk::core third_party::imgui third_party::glad plonk_editor_assets)

    add_executable(plonk-editor editor/main.cpp)
    plonk_target(plonk-editor)
    target_link_libraries(plonk-editor PRIVATE $<$<BOOL:${WIN32}>:SDL2::SDL2main> plonk_editor)
endif()

if(WIN32)
    enable_language(RC)
    get_directory_property(programs BUILDSYSTEM_TARGETS)
    list(REMOVE_ITEM programs plonk_editor)
    foreach(program IN LISTS programs)
        target_sources(${program} PRIVATE ../packaging/windows.$<IF:$<BOOL:${MSVC}>,manifest,rc>)
    endforeach()
endif()
