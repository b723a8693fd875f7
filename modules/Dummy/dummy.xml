<?xml version="1.0" encoding="UTF-8"?>
<registry>
  <comment>
    A made-up API of boxes, with one case of everything that the generator handles.
    What it generates from this is kept in modules/Dummy/golden.
  </comment>

  <types>
    <type category="include" name="stdint.h">#include &lt;stdint.h&gt;</type>
    <type category="define">#define <name>DUM_MAKE_VERSION</name>(major) ((major) &lt;&lt; 16)</type>

    <type category="define">typedef <type>int32_t</type> <name>dum_int</name>;</type>
    <type category="define">typedef <type>uint32_t</type> <name>dum_uint</name>;</type>
    <type category="define">typedef <type>uint64_t</type> <name>dum_bitfield</name>;</type>
    <type category="define">typedef <type>dum_bitfield</type> <name>dum_box_flags</name>;</type>
    <type category="define">typedef <type>dum_uint</type> <name>dum_box_info</name>;</type>
    <type category="define">typedef <type>dum_uint</type> <name>dum_shape</name>;</type>
    <type category="define">typedef struct _dum_box* <name>dum_box</name>;</type>

    <type category="struct" name="dum_point">
      <member><type>float</type> <name>x</name></member>
      <member><type>float</type> <name>y</name></member>
    </type>
    <type category="struct" name="dum_label" comment="padding, an array, a struct and a union">
      <member><type>char</type> <name>text</name>[<enum>DUM_LABEL_SIZE</enum>]</member>
      <member><type>dum_point</type> <name>at</name></member>
      <member>union { <type>dum_box</type> box; <type>dum_int</type> index; }</member>
      <member><type>uint16_t</type> <name>class</name></member>
    </type>

    <type>typedef dum_int (DUM_CALLBACK *<name>dum_visitor</name>)(dum_box box, void *user_data);</type>
  </types>

  <enums name="Constants">
    <enum name="DUM_LABEL_SIZE" value="5"/>
    <enum name="DUM_CHAR_MIN" value="(-127-1)"/>
    <enum name="DUM_TAG" value="(0xAA &lt;&lt; 24)"/>
    <enum name="DUM_LONG_MAX" value="((int64_t) 0x7FFFFFFFFFFFFFFFLL)"/>
    <enum name="DUM_FOREVER" value="0xFFFFFFFFFFFFFFFF" type="ull"/>
    <enum name="DUM_PI" value="3.141592654f"/>
    <enum name="DUM_HUGE" value="1e500"/>
    <enum name="DUM_NO_BOX" value="((dum_box) 0)"/>
    <enum name="DUM_NAME" value="&quot;Dummy */ &lt;b&gt;&quot;"/>
    <enum name="DUM_DEFAULT_SHAPE" value="DUM_SHAPE_CUBE"/>
    <enum name="DUM_LIMIT" value="100" api="dum"/>
    <enum name="DUM_LIMIT" value="10" api="dumlite"/>
  </enums>
  <enums name="ErrorCodes" group="ErrorCode">
    <enum name="DUM_SUCCESS" value="0"/>
    <enum name="DUM_INVALID_BOX" value="-1"/>
    <enum name="DUM_INVALID_VALUE" value="-2"/>
  </enums>
  <enums name="dum_box_flags" type="bitmask">
    <enum name="DUM_BOX_OPEN" bitpos="0"/>
    <enum name="DUM_BOX_FRAGILE" bitpos="40"/>
    <enum name="DUM_BOX_ALL" value="0xFFFFFFFF"/>
  </enums>
  <enums name="enums.1000" start="0x1000" end="0x1FFF">
    <enum name="DUM_SHAPE_CUBE" value="0x1000" group="dum_shape"/>
    <enum name="DUM_SHAPE_TUBE" value="0x1001" group="dum_shape"/>
    <enum name="DUM_SHAPE_CONE_EXT" value="0x1002" group="dum_shape_ext"/>
    <enum name="DUM_BOX_NAME" value="0x1100"/>
    <enum name="DUM_BOX_SHAPE" value="0x1101"/>
    <enum name="DUM_BOX_WEIGHT" value="0x1102"/>
    <enum name="DUM_WIDTH" value="0x1200" group="StampSideEXT"/>
    <enum name="DUM_PRIVATE_MAGIC" value="0x1FFF"/>
  </enums>

  <commands>
    <command>
      <proto><type>dum_box</type> <name>dumCreateBox</name></proto>
      <param>const <type>char</type>* <name>name</name></param>
      <param><type>dum_shape</type> <name>shape</name></param>
      <param><type>dum_box_flags</type> <name>flags</name></param>
      <param><type>dum_int</type>* <name>errcode_ret</name></param>
    </command>
    <command>
      <proto><type>dum_int</type> <name>dumRetainBox</name></proto>
      <param><type>dum_box</type> <name>box</name></param>
    </command>
    <command>
      <proto><type>dum_int</type> <name>dumReleaseBox</name></proto>
      <param><type>dum_box</type> <name>box</name></param>
    </command>
    <command>
      <proto><type>dum_int</type> <name>dumGetBoxInfo</name></proto>
      <param><type>dum_box</type> <name>box</name></param>
      <param><type>dum_box_info</type> <name>param_name</name></param>
      <param><type>size_t</type> <name>param_value_size</name></param>
      <param><type>void</type>* <name>param_value</name></param>
      <param><type>size_t</type>* <name>param_value_size_ret</name></param>
    </command>
    <command>
      <proto><type>dum_int</type> <name>dumFillBox</name></proto>
      <param><type>dum_box</type> <name>box</name></param>
      <param><type>dum_uint</type> <name>count</name></param>
      <param len="count">const <type>float</type>* <name>weights</name></param>
    </command>
    <command>
      <proto><type>dum_int</type> <name>dumLabelBox</name></proto>
      <param><type>dum_box</type> <name>box</name></param>
      <param>const <type>dum_label</type>* <name>label</name></param>
    </command>
    <command comment="a callback declared in place">
      <proto><type>dum_int</type> <name>dumWatchBox</name></proto>
      <param><type>dum_box</type> <name>box</name></param>
      <param>void (DUM_CALLBACK* <name>pfn_notify</name>)(<type>dum_box</type> box, <type>void</type>* user_data)</param>
      <param><type>void</type>* <name>user_data</name></param>
    </command>
    <command>
      <proto><type>dum_int</type> <name>dumVisitBoxes</name></proto>
      <param><type>dum_visitor</type> <name>visitor</name></param>
      <param><type>void</type>* <name>user_data</name></param>
    </command>
    <command comment="small integers, reals, and parameters named as Java keywords">
      <proto><type>double</type> <name>dumMix</name></proto>
      <param><type>uint8_t</type> <name>byte</name></param>
      <param><type>int16_t</type> <name>final</name></param>
      <param><type>float</type> <name>final_</name></param>
      <param><type>double</type> <name>native</name></param>
    </command>
    <command comment="1.1 removes it from the core profile">
      <proto>void <name>dumShake</name></proto>
    </command>
    <command comment="a fixer renames and retypes it">
      <proto><type>dum_int</type> <name>dumCuontBoxes</name></proto>
      <param><type>dum_int</type> <name>limit</name></param>
    </command>
    <command>
      <proto><type>dum_int</type> <name>dumPaintBoxEXT</name></proto>
      <param><type>dum_box</type> <name>box</name></param>
      <param>const <type>float</type> <name>color</name>[3]</param>
    </command>
    <command>
      <proto><type>dum_int</type> <name>dumListBoxes</name></proto>
      <param>const <type>dum_bitfield</type>* <name>properties</name></param>
      <param><type>dum_uint</type> <name>room</name></param>
      <param><type>dum_box</type>* <name>boxes</name></param>
      <param><type>dum_uint</type>* <name>found</name></param>
    </command>
    <command comment="the typed layer shapes these four by their classes, groups and lengths">
      <proto><type>dum_int</type> <name>dumGenStamps</name></proto>
      <param><type>dum_uint</type> <name>n</name></param>
      <param class="stamp" len="n"><type>dum_uint</type>* <name>stamps</name></param>
    </command>
    <command>
      <proto><type>dum_int</type> <name>dumPrintStamps</name></proto>
      <param><type>dum_uint</type> <name>size</name></param>
      <param len="size">const void* <name>picture</name></param>
      <param><type>dum_uint</type> <name>n</name></param>
      <param class="stamp" len="n">const <type>dum_uint</type>* <name>stamps</name></param>
    </command>
    <command>
      <proto><type>dum_int</type> <name>dumGetStampText</name></proto>
      <param class="stamp"><type>dum_uint</type> <name>stamp</name></param>
      <param><type>dum_uint</type> <name>bufSize</name></param>
      <param len="1"><type>dum_uint</type>* <name>length</name></param>
      <param len="1"><type>float</type>* <name>price</name></param>
      <param len="bufSize"><type>char</type>* <name>text</name></param>
    </command>
    <command>
      <proto><type>dum_int</type> <name>dumGetStampiv</name></proto>
      <param class="stamp"><type>dum_uint</type> <name>stamp</name></param>
      <param group="StampSideEXT"><type>dum_uint</type> <name>side</name></param>
      <param len="COMPSIZE(side)"><type>dum_int</type>* <name>values</name></param>
    </command>
    <command comment="left out: a type of another library">
      <proto>void <name>dumShipBoxEXT</name></proto>
      <param><type>Lorry</type> <name>lorry</name></param>
    </command>
    <command comment="left out: its extension is disabled">
      <proto>void <name>dumBurnBoxOLD</name></proto>
    </command>
  </commands>

  <feature api="dum" name="DUM_VERSION_1_0" number="1.0">
    <require comment="Constants">
      <type name="dum_point"/>
      <type name="dum_label"/>
      <enum name="DUM_LABEL_SIZE"/>
      <enum name="DUM_CHAR_MIN"/>
      <enum name="DUM_TAG"/>
      <enum name="DUM_LONG_MAX"/>
      <enum name="DUM_FOREVER"/>
      <enum name="DUM_PI"/>
      <enum name="DUM_HUGE"/>
      <enum name="DUM_NO_BOX"/>
      <enum name="DUM_NAME"/>
      <enum name="DUM_DEFAULT_SHAPE"/>
      <enum name="DUM_LIMIT"/>
      <enum name="DUM_SUCCESS"/>
      <enum name="DUM_INVALID_BOX"/>
      <enum name="DUM_INVALID_VALUE"/>
      <enum name="DUM_BOX_OPEN"/>
      <enum name="DUM_BOX_FRAGILE"/>
      <enum name="DUM_BOX_ALL"/>
      <enum name="DUM_SHAPE_CUBE"/>
      <enum name="DUM_SHAPE_TUBE"/>
    </require>
    <require group="dum_box_info">
      <enum name="DUM_BOX_NAME" info_type="char[]"/>
      <enum name="DUM_BOX_SHAPE" info_type="dum_shape"/>
      <enum name="DUM_BOX_WEIGHT"/>
    </require>
    <require>
      <command name="dumCreateBox"/>
      <command name="dumRetainBox"/>
      <command name="dumReleaseBox"/>
      <command name="dumGetBoxInfo"/>
      <command name="dumFillBox"/>
      <command name="dumLabelBox"/>
      <command name="dumMix"/>
      <command name="dumShake"/>
    </require>
  </feature>
  <feature api="dum" name="DUM_VERSION_1_1" number="1.1">
    <require>
      <type name="dum_visitor"/>
      <command name="dumWatchBox"/>
      <command name="dumVisitBoxes"/>
      <command name="dumListBoxes"/>
      <command name="dumCuontBoxes"/>
    </require>
    <remove profile="core">
      <command name="dumShake"/>
      <enum name="DUM_SHAPE_TUBE"/>
    </remove>
  </feature>
  <feature api="dum" name="DUM_VERSION_2_0" number="2.0">
    <require comment="brought back">
      <enum name="DUM_SHAPE_TUBE"/>
    </require>
  </feature>
  <feature api="dumlite" name="DUM_LITE_VERSION_1_0" number="1.0">
    <require>
      <enum name="DUM_LIMIT"/>
      <command name="dumMix"/>
    </require>
  </feature>

  <extensions>
    <extension name="DUM_EXT_paint" supported="dum|dumlite">
      <require>
        <enum name="DUM_SHAPE_CONE_EXT"/>
        <command name="dumPaintBoxEXT"/>
      </require>
    </extension>
    <extension name="DUM_EXT_stamps" supported="dum">
      <require>
        <enum name="DUM_WIDTH"/>
        <command name="dumGenStamps"/>
        <command name="dumPrintStamps"/>
        <command name="dumGetStampText"/>
        <command name="dumGetStampiv"/>
      </require>
    </extension>
    <extension name="DUM_EXT_shipping" supported="dum">
      <require>
        <command name="dumShipBoxEXT"/>
      </require>
    </extension>
    <extension name="DUM_OLD_fire" supported="disabled">
      <require>
        <command name="dumBurnBoxOLD"/>
      </require>
    </extension>
  </extensions>
</registry>
