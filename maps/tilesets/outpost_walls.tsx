<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="outpost_walls" tilewidth="72" tileheight="76" tilecount="272" columns="16">
 <tileoffset x="-4" y="16" />
 <image source="outpost_walls.png" width="1152" height="1292" />
 <tile id="0">
  <properties>
   <property name="name" value="Log wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="name" value="Log wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="Log wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="Log wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="Log wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="name" value="Log wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="name" value="Log wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="name" value="Log wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="Log wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="name" value="Log wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="name" value="Log wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="name" value="Log wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="name" value="Log wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="name" value="Log wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="name" value="Log wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="name" value="Log wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="name" value="Log wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="name" value="Log wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="name" value="Log wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="name" value="Log wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="name" value="Log wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="name" value="Log wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="name" value="Log wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="name" value="Log wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="name" value="Window" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="name" value="Window" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="name" value="Window" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="name" value="Window" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="name" value="Door" />
   <property name="door" type="bool" value="true" />
   <property name="hp" type="int" value="25" />
   <property name="broken_tile" type="int" value="29" />
   <property name="open_tile" type="int" value="30" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="name" value="Door" />
   <property name="door" type="bool" value="true" />
   <property name="hp" type="int" value="25" />
   <property name="broken_tile" type="int" value="29" />
   <property name="open_tile" type="int" value="32" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="name" value="Cracked wall" />
   <property name="cover" value="high" />
   <property name="hp" type="int" value="70" />
   <property name="broken_tile" type="int" value="34" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="name" value="Cracked wall" />
   <property name="cover" value="high" />
   <property name="hp" type="int" value="70" />
   <property name="broken_tile" type="int" value="34" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="name" value="Log wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="name" value="Log wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="name" value="Log wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="name" value="Log wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="name" value="Log wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="name" value="Log wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="name" value="Log wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="name" value="Log wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="name" value="Log wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="name" value="Log wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="name" value="Log wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="name" value="Log wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="name" value="Log wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="name" value="Log wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="name" value="Log wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="name" value="Log wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="name" value="Log wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="name" value="Log wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="name" value="Log wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="name" value="Log wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="name" value="Log wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="name" value="Log wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="name" value="Log wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="name" value="Log wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="name" value="Window" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="name" value="Window" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="name" value="Door" />
   <property name="door" type="bool" value="true" />
   <property name="hp" type="int" value="25" />
   <property name="broken_tile" type="int" value="29" />
   <property name="open_tile" type="int" value="63" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="name" value="Door" />
   <property name="door" type="bool" value="true" />
   <property name="hp" type="int" value="25" />
   <property name="broken_tile" type="int" value="29" />
   <property name="open_tile" type="int" value="65" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="name" value="Cracked wall" />
   <property name="cover" value="high" />
   <property name="hp" type="int" value="70" />
   <property name="broken_tile" type="int" value="34" />
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="name" value="Cracked wall" />
   <property name="cover" value="high" />
   <property name="hp" type="int" value="70" />
   <property name="broken_tile" type="int" value="34" />
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="name" value="Concrete wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="name" value="Concrete wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="name" value="Concrete wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="name" value="Concrete wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="name" value="Concrete wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="name" value="Concrete wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="name" value="Concrete wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="name" value="Concrete wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="name" value="Concrete wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="name" value="Concrete wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="name" value="Concrete wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="name" value="Concrete wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="name" value="Concrete wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="name" value="Concrete wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="name" value="Concrete wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="name" value="Concrete wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="name" value="Concrete wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="name" value="Concrete wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="name" value="Concrete wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="name" value="Concrete wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="name" value="Concrete wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="name" value="Concrete wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="name" value="Concrete wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="name" value="Concrete wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="name" value="Window" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="name" value="Window" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="name" value="Window" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="name" value="Window" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="name" value="Door" />
   <property name="door" type="bool" value="true" />
   <property name="hp" type="int" value="25" />
   <property name="broken_tile" type="int" value="29" />
   <property name="open_tile" type="int" value="97" />
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="name" value="Door" />
   <property name="door" type="bool" value="true" />
   <property name="hp" type="int" value="25" />
   <property name="broken_tile" type="int" value="29" />
   <property name="open_tile" type="int" value="99" />
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="name" value="Cracked wall" />
   <property name="cover" value="high" />
   <property name="hp" type="int" value="70" />
   <property name="broken_tile" type="int" value="34" />
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="name" value="Cracked wall" />
   <property name="cover" value="high" />
   <property name="hp" type="int" value="70" />
   <property name="broken_tile" type="int" value="34" />
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="name" value="Concrete wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="name" value="Concrete wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="name" value="Concrete wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="name" value="Concrete wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="name" value="Concrete wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="name" value="Concrete wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="name" value="Concrete wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="name" value="Concrete wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="name" value="Concrete wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="name" value="Concrete wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="name" value="Concrete wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="name" value="Concrete wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="name" value="Concrete wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="name" value="Concrete wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="name" value="Concrete wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="name" value="Concrete wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="name" value="Concrete wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="name" value="Concrete wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="name" value="Concrete wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="name" value="Concrete wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="name" value="Concrete wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="name" value="Concrete wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="name" value="Concrete wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="name" value="Concrete wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="name" value="Window" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="name" value="Window" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="name" value="Door" />
   <property name="door" type="bool" value="true" />
   <property name="hp" type="int" value="25" />
   <property name="broken_tile" type="int" value="29" />
   <property name="open_tile" type="int" value="129" />
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="name" value="Door" />
   <property name="door" type="bool" value="true" />
   <property name="hp" type="int" value="25" />
   <property name="broken_tile" type="int" value="29" />
   <property name="open_tile" type="int" value="131" />
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="name" value="Cracked wall" />
   <property name="cover" value="high" />
   <property name="hp" type="int" value="70" />
   <property name="broken_tile" type="int" value="34" />
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="name" value="Cracked wall" />
   <property name="cover" value="high" />
   <property name="hp" type="int" value="70" />
   <property name="broken_tile" type="int" value="34" />
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="name" value="Slate wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="name" value="Slate wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="name" value="Slate wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="name" value="Slate wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="name" value="Slate wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="name" value="Slate wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="name" value="Slate wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="name" value="Slate wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="name" value="Slate wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="name" value="Slate wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="name" value="Slate wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="name" value="Slate wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="name" value="Slate wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="name" value="Slate wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="name" value="Slate wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="name" value="Slate wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="name" value="Slate wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="name" value="Slate wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="name" value="Slate wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="name" value="Slate wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="name" value="Slate wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="name" value="Slate wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="name" value="Slate wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="name" value="Slate wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="name" value="Window" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="name" value="Window" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="name" value="Window" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="name" value="Window" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="name" value="Door" />
   <property name="door" type="bool" value="true" />
   <property name="hp" type="int" value="25" />
   <property name="broken_tile" type="int" value="29" />
   <property name="open_tile" type="int" value="163" />
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="name" value="Door" />
   <property name="door" type="bool" value="true" />
   <property name="hp" type="int" value="25" />
   <property name="broken_tile" type="int" value="29" />
   <property name="open_tile" type="int" value="165" />
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="name" value="Cracked wall" />
   <property name="cover" value="high" />
   <property name="hp" type="int" value="70" />
   <property name="broken_tile" type="int" value="34" />
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="name" value="Cracked wall" />
   <property name="cover" value="high" />
   <property name="hp" type="int" value="70" />
   <property name="broken_tile" type="int" value="34" />
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="name" value="Slate wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="name" value="Slate wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="name" value="Slate wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="name" value="Slate wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="name" value="Slate wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="name" value="Slate wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="name" value="Slate wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="name" value="Slate wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="name" value="Slate wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="name" value="Slate wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="name" value="Slate wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="name" value="Slate wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="name" value="Slate wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="name" value="Slate wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="name" value="Slate wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="name" value="Slate wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="name" value="Slate wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="name" value="Slate wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="name" value="Slate wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="name" value="Slate wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="name" value="Slate wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="name" value="Slate wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="name" value="Slate wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="name" value="Slate wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="name" value="Window" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="name" value="Window" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="name" value="Door" />
   <property name="door" type="bool" value="true" />
   <property name="hp" type="int" value="25" />
   <property name="broken_tile" type="int" value="29" />
   <property name="open_tile" type="int" value="195" />
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="name" value="Door" />
   <property name="door" type="bool" value="true" />
   <property name="hp" type="int" value="25" />
   <property name="broken_tile" type="int" value="29" />
   <property name="open_tile" type="int" value="197" />
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="name" value="Cracked wall" />
   <property name="cover" value="high" />
   <property name="hp" type="int" value="70" />
   <property name="broken_tile" type="int" value="34" />
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="name" value="Cracked wall" />
   <property name="cover" value="high" />
   <property name="hp" type="int" value="70" />
   <property name="broken_tile" type="int" value="34" />
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="name" value="Tin wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="name" value="Tin wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="name" value="Tin wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="name" value="Tin wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="name" value="Tin wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="name" value="Tin wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="name" value="Tin wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="name" value="Tin wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="name" value="Tin wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="name" value="Tin wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="name" value="Tin wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="name" value="Tin wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="name" value="Tin wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="name" value="Tin wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="name" value="Tin wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="name" value="Tin wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="name" value="Tin wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="name" value="Tin wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="name" value="Tin wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="name" value="Tin wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="name" value="Tin wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="name" value="Tin wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="name" value="Tin wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="name" value="Tin wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="name" value="Window" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="name" value="Window" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="name" value="Window" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="name" value="Window" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="name" value="Door" />
   <property name="door" type="bool" value="true" />
   <property name="hp" type="int" value="25" />
   <property name="broken_tile" type="int" value="29" />
   <property name="open_tile" type="int" value="229" />
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="name" value="Door" />
   <property name="door" type="bool" value="true" />
   <property name="hp" type="int" value="25" />
   <property name="broken_tile" type="int" value="29" />
   <property name="open_tile" type="int" value="231" />
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="name" value="Cracked wall" />
   <property name="cover" value="high" />
   <property name="hp" type="int" value="70" />
   <property name="broken_tile" type="int" value="34" />
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="name" value="Cracked wall" />
   <property name="cover" value="high" />
   <property name="hp" type="int" value="70" />
   <property name="broken_tile" type="int" value="34" />
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="name" value="Tin wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="name" value="Tin wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="name" value="Tin wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="name" value="Tin wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="name" value="Tin wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="name" value="Tin wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="name" value="Tin wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="name" value="Tin wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="name" value="Tin wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="name" value="Tin wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="name" value="Tin wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="name" value="Tin wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="246">
  <properties>
   <property name="name" value="Tin wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="name" value="Tin wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="name" value="Tin wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="249">
  <properties>
   <property name="name" value="Tin wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="name" value="Tin wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="name" value="Tin wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="252">
  <properties>
   <property name="name" value="Tin wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="253">
  <properties>
   <property name="name" value="Tin wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="name" value="Tin wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="255">
  <properties>
   <property name="name" value="Tin wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="name" value="Tin wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="name" value="Tin wall" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="name" value="Window" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="name" value="Window" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="name" value="Door" />
   <property name="door" type="bool" value="true" />
   <property name="hp" type="int" value="25" />
   <property name="broken_tile" type="int" value="29" />
   <property name="open_tile" type="int" value="261" />
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="name" value="Door" />
   <property name="door" type="bool" value="true" />
   <property name="hp" type="int" value="25" />
   <property name="broken_tile" type="int" value="29" />
   <property name="open_tile" type="int" value="263" />
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="name" value="Cracked wall" />
   <property name="cover" value="high" />
   <property name="hp" type="int" value="70" />
   <property name="broken_tile" type="int" value="34" />
  </properties>
 </tile>
 <tile id="265">
  <properties>
   <property name="name" value="Cracked wall" />
   <property name="cover" value="high" />
   <property name="hp" type="int" value="70" />
   <property name="broken_tile" type="int" value="34" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="Log" type="edge" tile="5">
   <wangcolor name="Log" color="#ffd66b" tile="5" probability="1" />
   <wangtile tileid="1" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="2" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="3" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="4" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="5" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="6" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="7" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="8" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="9" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="10" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="11" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="12" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="13" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="14" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="15" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="16" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="17" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="18" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="19" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="20" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="21" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="22" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="23" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="Log inside" type="edge" tile="41">
   <wangcolor name="Log inside" color="#ffd66b" tile="41" probability="1" />
   <wangtile tileid="37" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="38" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="39" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="40" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="41" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="42" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="43" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="44" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="45" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="46" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="47" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="48" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="49" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="50" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="51" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="52" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="53" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="54" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="55" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="56" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="57" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="58" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="59" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="Bunker" type="edge" tile="73">
   <wangcolor name="Bunker" color="#ffd66b" tile="73" probability="1" />
   <wangtile tileid="69" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="70" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="71" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="72" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="73" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="74" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="75" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="76" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="77" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="78" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="79" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="80" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="81" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="82" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="83" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="84" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="85" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="86" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="87" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="88" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="89" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="90" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="91" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="Bunker inside" type="edge" tile="107">
   <wangcolor name="Bunker inside" color="#ffd66b" tile="107" probability="1" />
   <wangtile tileid="103" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="104" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="105" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="106" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="107" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="108" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="109" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="110" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="111" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="112" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="113" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="114" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="115" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="116" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="117" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="118" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="119" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="120" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="121" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="122" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="123" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="124" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="125" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="Slate" type="edge" tile="139">
   <wangcolor name="Slate" color="#ffd66b" tile="139" probability="1" />
   <wangtile tileid="135" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="136" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="137" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="138" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="139" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="140" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="141" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="142" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="143" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="144" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="145" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="146" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="147" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="148" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="149" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="150" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="151" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="152" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="153" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="154" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="155" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="156" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="157" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="Slate inside" type="edge" tile="173">
   <wangcolor name="Slate inside" color="#ffd66b" tile="173" probability="1" />
   <wangtile tileid="169" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="170" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="171" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="172" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="173" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="174" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="175" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="176" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="177" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="178" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="179" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="180" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="181" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="182" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="183" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="184" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="185" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="186" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="187" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="188" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="189" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="190" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="191" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="Tin" type="edge" tile="205">
   <wangcolor name="Tin" color="#ffd66b" tile="205" probability="1" />
   <wangtile tileid="201" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="202" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="203" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="204" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="205" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="206" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="207" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="208" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="209" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="210" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="211" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="212" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="213" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="214" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="215" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="216" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="217" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="218" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="219" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="220" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="221" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="222" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="223" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="Tin inside" type="edge" tile="239">
   <wangcolor name="Tin inside" color="#ffd66b" tile="239" probability="1" />
   <wangtile tileid="235" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="236" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="237" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="238" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="239" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="240" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="241" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="242" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="243" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="244" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="245" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="246" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="247" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="248" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="249" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="250" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="251" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="252" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="253" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="254" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="255" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="256" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="257" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
 </wangsets>
</tileset>
