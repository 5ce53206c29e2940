<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="farm" tilewidth="72" tileheight="76" tilecount="80" columns="16">
 <tileoffset x="-4" y="16" />
 <image source="farm.png" width="1152" height="380" />
 <tile id="0">
  <properties>
   <property name="name" value="Wheat" />
   <property name="flammable" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="name" value="Wheat" />
   <property name="flammable" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="Wheat" />
   <property name="flammable" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="Wheat" />
   <property name="flammable" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="Wheat" />
   <property name="flammable" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="name" value="Wheat" />
   <property name="flammable" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="name" value="Wheat" />
   <property name="flammable" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="name" value="Wheat" />
   <property name="flammable" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="Wheat" />
   <property name="flammable" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="name" value="Wheat" />
   <property name="flammable" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="name" value="Wheat" />
   <property name="flammable" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="name" value="Wheat" />
   <property name="flammable" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="name" value="Wheat" />
   <property name="flammable" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="name" value="Wheat" />
   <property name="flammable" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="name" value="Wheat" />
   <property name="flammable" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="name" value="Wheat" />
   <property name="flammable" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="name" value="Wheat" />
   <property name="flammable" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="name" value="Wheat" />
   <property name="flammable" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="name" value="Wheat" />
   <property name="flammable" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="name" value="Wheat" />
   <property name="flammable" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="name" value="Wheat" />
   <property name="flammable" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="name" value="Wheat" />
   <property name="flammable" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="name" value="Wheat" />
   <property name="flammable" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="name" value="Scarecrow" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="33" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="name" value="Hay bales" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="33" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="name" value="Hay bales" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="33" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="name" value="Hay bales" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="33" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="name" value="Stacked hay" />
   <property name="cover" value="high" />
   <property name="hp" type="int" value="45" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="33" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="name" value="Stacked hay" />
   <property name="cover" value="high" />
   <property name="hp" type="int" value="45" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="33" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="name" value="Stacked hay" />
   <property name="cover" value="high" />
   <property name="hp" type="int" value="45" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="33" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="name" value="Haystack" />
   <property name="cover" value="high" />
   <property name="flammable" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="name" value="Haystack" />
   <property name="cover" value="high" />
   <property name="flammable" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="name" value="Woodpile" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="43" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="name" value="Woodpile" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="43" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="name" value="Well" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="name" value="Trough" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="broken_tile" type="int" value="43" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="name" value="Boulder" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="name" value="Boulder" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="name" value="Boulder" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="name" value="Boulder" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="name" value="Pickup" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="name" value="Pickup" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="name" value="Pickup" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="name" value="Pickup" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="name" value="Haystack" />
   <property name="cover" value="high" />
   <property name="flammable" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="name" value="Haystack" />
   <property name="cover" value="high" />
   <property name="flammable" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="name" value="Pickup" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="name" value="Pickup" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="name" value="Burning pickup" />
   <property name="cover" value="high" />
   <property name="light" type="int" value="3" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="name" value="Burning pickup" />
   <property name="cover" value="high" />
   <property name="light" type="int" value="3" />
  </properties>
  <animation>
   <frame tileid="61" duration="140" />
   <frame tileid="55" duration="140" />
   <frame tileid="62" duration="140" />
   <frame tileid="63" duration="140" />
  </animation>
 </tile>
 <tile id="64">
  <properties>
   <property name="name" value="Tractor" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="name" value="Tractor" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="name" value="Hay cart" />
   <property name="cover" value="low" />
   <property name="flammable" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="name" value="Hay cart" />
   <property name="cover" value="low" />
   <property name="flammable" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="name" value="Hay cart" />
   <property name="cover" value="low" />
   <property name="flammable" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="name" value="Hay cart" />
   <property name="cover" value="low" />
   <property name="flammable" type="bool" value="true" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="Wheat" type="edge" tile="5">
   <wangcolor name="Wheat" color="#ffd66b" tile="5" probability="1" />
   <wangtile tileid="1" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="2" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="3" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="4" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="5" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="6" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="7" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="8" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="9" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="10" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="11" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="12" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="13" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="14" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="15" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="16" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="17" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="18" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="19" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="20" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="21" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="22" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
 </wangsets>
</tileset>
