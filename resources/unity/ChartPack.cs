// Opens Chartwright's .chartpack files. Drop this file into a Unity project; it needs nothing else.
// docs/shipping.md shows its use, and docs/pack-format.md specifies the file.

using System;
using System.Collections.Generic;
using System.IO;
using System.IO.Compression;
using System.Linq;
using System.Net;
using System.Net.Security;
using System.Security.Cryptography;
using System.Security.Cryptography.X509Certificates;
using System.Text;
using System.Text.RegularExpressions;

namespace Chartwright
{
    public sealed class PackException : Exception
    {
        public PackException(string message, Exception cause = null) : base(message, cause) { }
    }

    public enum SoundKind : byte { File, Slice, Midi }
    public enum LaneRole : byte { WhiteKey, BlueKey, CentreKey, Scratch, SideTrack, Trigger }
    public enum NoteKind : byte { Tap, Long, Mine, Invisible, Background }
    public enum HoldStyle : byte { ChartDefault, Long, Charge, HellCharge }
    public enum EventKind : byte { Tempo, Stop, Scroll, Spacing, BaseImage, LayerImage, SecondLayerImage, MissImage }

    // Every index (Asset, Sound, Lane, Key, Image) is -1 for none.
    public sealed class Field { public string Key, Value; public int Asset; }
    public sealed class Asset { public string Name; public long Size; }
    public sealed class Lane { public string Name; public LaneRole Role; public int Key; }
    public sealed class Image { public string Name; public int Asset; }

    public sealed class Sound
    {
        public SoundKind Kind;
        public string Name;
        public int Asset; // Played whole: a slice is already cut, and a MIDI voice rendered.
        public double BeginSeconds, EndSeconds, DurationSeconds;
        public byte Channel, Instrument, Pitch, Velocity;
    }

    public sealed class ChartInfo
    {
        public string Name, Layout;
        public Dictionary<string, Field> Fields; // "title", "level", "cover", "music" and so on.
        public double Bpm, LengthSeconds, MusicOffset;
        public int PlayableNotes;
        public Lane[] Lanes;
        public Image[] Images;
    }

    // Counts of 9600 to a 4/4 measure, an exact fraction of one more, and the time from measure 0.
    public struct Moment { public long Count; public uint Numerator, Denominator; public double Seconds; }

    public struct Note
    {
        public Moment At;
        public double EndSeconds, HoldCounts;
        public NoteKind Kind;
        public int Key, Lane, Sound, TailSound;
        public byte Volume; // Percent.
        public HoldStyle HoldStyle;
        public ushort Damage; // Hundredths of a percent of the gauge.
        public double HoldSeconds => EndSeconds - At.Seconds;
    }

    // Value is BPM, a stop's seconds, or a factor.
    public struct ChartEvent { public Moment At; public EventKind Kind; public double Value; public int Image; }
    public sealed class Chart { public Note[] Notes; public Moment[] BarLines; public ChartEvent[] Events; }

    /// <summary>Open a pack, unlock it, then read. Each refusal is a PackException.</summary>
    public sealed class ChartPack : IDisposable
    {
        const int MostHeaderBytes = 64 << 10, MostRecordBytes = 512 << 20;

        public string Id { get; private set; }
        /// <summary>What the key service takes.</summary>
        public byte[] Header { get; private set; }

        // These are set by unlocking.
        public Dictionary<string, Field> Fields { get; private set; }
        public double LengthSeconds { get; private set; }
        public Asset[] Assets { get; private set; }
        public Sound[] Sounds { get; private set; }
        public ChartInfo[] Charts { get; private set; }

        struct Part { public long Offset, Size; public byte[] Digest; }

        readonly Stream stream;
        byte[][] wrappedKeys;
        int tagOffset;
        Part[] parts;
        byte[] cipherKey, macKey;

        /// <summary>Given the author's public key, it refuses packs that are unsigned or signed by another.
        /// With null, anyone who has the game's public key can make a pack that opens.</summary>
        public ChartPack(string path, string authorPublicPem) : this(File.OpenRead(path), authorPublicPem) { }

        /// <summary>The stream must be seekable, and belongs to the pack from now on.</summary>
        public ChartPack(Stream seekable, string authorPublicPem)
        {
            stream = seekable;
            try { ReadHeader(authorPublicPem); }
            catch { stream.Dispose(); throw; }
        }

        public void Dispose()
        {
            Wipe(cipherKey, macKey);
            cipherKey = macKey = null;
            stream.Dispose();
        }

        /// <summary>Checks every byte now. Without this, each part is checked when it is read.</summary>
        public void Verify()
        {
            for (int index = 0; index < parts.Length; ++index) SealedPart(index);
        }

        /// <summary>With the game's private key, in PEM without a passphrase.</summary>
        public void Unlock(string gamePrivatePem)
        {
            using (var rsa = ReadKey(gamePrivatePem, true))
                foreach (byte[] wrapped in wrappedKeys)
                {
                    byte[] key;
                    try { key = rsa.Decrypt(wrapped, true); }
                    catch (CryptographicException) { continue; } // Another recipient's.
                    try { UnlockWithContentKey(key); return; }
                    finally { Wipe(key); }
                }
            throw new PackException("This pack was not exported to this key.");
        }

        /// <summary>Asks the key service, and blocks meanwhile: call it off the main thread. The service must
        /// show the given certificate or, with null, one that the system trusts.</summary>
        public void UnlockWithService(string url, string token, string certificatePem = null)
        {
            Uri address;
            Require(Uri.TryCreate(url.TrimEnd('/') + "/v1/key", UriKind.Absolute, out address) &&
                    address.Scheme == "https", "The key service's address must start with https://.");
            Require(Regex.IsMatch(token.Trim(), @"\A[!-~]+\z"), "A token is one word, as it was issued.");
            byte[] pinned = certificatePem == null ? null : PemBytes(certificatePem, "CERTIFICATE");
            var request = (HttpWebRequest)WebRequest.Create(address);
            request.Method = "POST";
            request.ContentType = "application/octet-stream";
            request.Headers["Authorization"] = "Bearer " + token.Trim();
            request.AllowAutoRedirect = request.KeepAlive = request.ServicePoint.Expect100Continue = false;
            request.Timeout = request.ReadWriteTimeout = 15000;
            // A connection and a check of its own, whatever the rest of the game has chosen to trust.
            request.ConnectionGroupName = Guid.NewGuid().ToString();
            request.ServerCertificateValidationCallback = (sender, shown, chain, errors) =>
                pinned == null ? errors == SslPolicyErrors.None : IsPinned(shown, pinned);
            var key = new byte[64];
            try
            {
                using (var body = request.GetRequestStream()) body.Write(Header, 0, Header.Length);
                using (var response = request.GetResponse()) Fill(response.GetResponseStream(), key);
                UnlockWithContentKey(key);
            }
            catch (Exception error) when (error is WebException || error is IOException)
            {
                (error as WebException)?.Response?.Dispose();
                throw new PackException("The key service gave no key: " + error.Message, error);
            }
            finally { Wipe(key); }
        }

        /// <summary>With the service's answer, for a game that asks through UnityWebRequest.</summary>
        public void UnlockWithContentKey(byte[] key)
        {
            Require(key.Length == 64, "A content key has 64 bytes.");
            byte[] mac = Slice(key, 32, 32);
            Require(HasTag(mac, new byte[0], Header, tagOffset), "This key does not fit this pack's header.");
            cipherKey = Slice(key, 0, 32);
            macKey = mac;
            Parse(Inflate(OpenPart(parts.Length - 1)), r =>
            {
                Fields = ReadFields(r);
                LengthSeconds = r.ReadDouble();
                Assets = List(r, () => new Asset { Name = Text(r), Size = r.ReadInt64() });
                Sounds = List(r, () => new Sound
                {
                    Kind = (SoundKind)r.ReadByte(), Name = Text(r), Asset = r.ReadInt32(),
                    BeginSeconds = r.ReadDouble(), EndSeconds = r.ReadDouble(), Channel = r.ReadByte(),
                    Instrument = r.ReadByte(), Pitch = r.ReadByte(), Velocity = r.ReadByte(),
                    DurationSeconds = r.ReadDouble()
                });
                Charts = List(r, () => new ChartInfo
                {
                    Name = Text(r), Layout = Text(r), Fields = ReadFields(r), Bpm = r.ReadDouble(),
                    LengthSeconds = r.ReadDouble(), MusicOffset = r.ReadDouble(), PlayableNotes = r.ReadInt32(),
                    Lanes = List(r, () => new Lane { Name = Text(r), Role = (LaneRole)r.ReadByte(), Key = r.ReadSByte() }),
                    Images = List(r, () => new Image { Name = Text(r), Asset = r.ReadInt32() })
                });
            });
            RequireIntact(Assets.Length + Charts.Length + 1 == parts.Length);
        }

        public Chart ReadChart(int index)
        {
            Require(macKey != null && index >= 0 && index < Charts.Length, "No such chart is unlocked.");
            var chart = new Chart();
            Parse(Inflate(OpenPart(Assets.Length + index)), r =>
            {
                chart.Notes = List(r, () => new Note
                {
                    At = ReadMoment(r), EndSeconds = r.ReadDouble(), HoldCounts = r.ReadDouble(),
                    Kind = (NoteKind)r.ReadByte(), Key = r.ReadSByte(), Lane = r.ReadSByte(),
                    Sound = r.ReadInt32(), TailSound = r.ReadInt32(), Volume = r.ReadByte(),
                    HoldStyle = (HoldStyle)r.ReadByte(), Damage = r.ReadUInt16()
                });
                chart.BarLines = List(r, () => ReadMoment(r));
                chart.Events = List(r, () => new ChartEvent
                {
                    At = ReadMoment(r), Kind = (EventKind)r.ReadByte(), Value = r.ReadDouble(), Image = r.ReadInt32()
                });
            });
            return chart;
        }

        /// <summary>The bytes of one sound or image file. Any thread may call this.</summary>
        public byte[] ReadAsset(int index)
        {
            Require(macKey != null && index >= 0 && index < Assets.Length, "No such asset is unlocked.");
            return OpenPart(index);
        }

        void ReadHeader(string authorPem)
        {
            Require(stream.Length >= 16 && Encoding.ASCII.GetString(Read(0, 8)) == "CHARTPAK", "This is not a chart pack.");
            uint version = BitConverter.ToUInt32(Read(8, 4), 0), size = BitConverter.ToUInt32(Read(12, 4), 0);
            Require(version == 1, "This pack is of version " + version + ", and this loader knows version 1.");
            RequireIntact(size <= MostHeaderBytes);
            Header = Read(0, size);
            long tableOffset = 0, partCount = 0;
            byte[] tableDigest = null, signature = null;
            Parse(Header, r =>
            {
                r.ReadBytes(16);
                Id = BitConverter.ToString(r.ReadBytes(16)).Replace("-", "").ToLowerInvariant();
                tableOffset = r.ReadInt64();
                partCount = r.ReadUInt32();
                tableDigest = r.ReadBytes(32);
                r.ReadBytes(32); // The author's fingerprint: the signature itself is what counts.
                wrappedKeys = List(r, () => { r.ReadBytes(32); return r.ReadBytes(Count(r)); });
                tagOffset = (int)r.BaseStream.Position;
                r.ReadBytes(32);
                signature = r.ReadBytes(Count(r));
            });
            if (authorPem != null)
                using (var rsa = ReadKey(authorPem, false))
                    Require(signature.Length == (rsa.KeySize + 7) / 8 &&
                            rsa.VerifyData(Slice(Header, 0, tagOffset + 32), new SHA256Managed(), signature),
                            "This pack is not signed by this author, or was changed since.");

            RequireIntact(wrappedKeys.Length <= 16 && partCount > 0 && tableOffset == stream.Length - partCount * 40);
            byte[] table = Read(tableOffset, partCount * 40);
            RequireIntact(Sha256(table).SequenceEqual(tableDigest));
            parts = new Part[partCount];
            long offset = size;
            for (int index = 0; index < partCount; offset += parts[index++].Size)
            {
                long partSize = BitConverter.ToInt64(table, index * 40);
                RequireIntact(partSize >= 64 && partSize % 16 == 0 && partSize <= tableOffset - offset);
                parts[index] = new Part { Offset = offset, Size = partSize, Digest = Slice(table, index * 40 + 8, 32) };
            }
            RequireIntact(offset == tableOffset);
        }

        // The digest is what the author signed. The tag alone would not do: whoever has the key can make one.
        byte[] SealedPart(int index)
        {
            byte[] bytes = Read(parts[index].Offset, parts[index].Size);
            RequireIntact(Sha256(bytes).SequenceEqual(parts[index].Digest));
            return bytes;
        }

        byte[] OpenPart(int index)
        {
            byte[] bytes = SealedPart(index);
            byte[] context = Encoding.ASCII.GetBytes("part").Concat(BitConverter.GetBytes(index)).ToArray();
            RequireIntact(HasTag(macKey, context, bytes, bytes.Length - 32));
            using (var aes = new RijndaelManaged()) // AES, in CBC mode with PKCS#7 padding.
            using (var decryptor = aes.CreateDecryptor(cipherKey, Slice(bytes, 0, 16)))
                try { return decryptor.TransformFinalBlock(bytes, 16, bytes.Length - 48); }
                catch (CryptographicException error) { throw new PackException(Damaged, error); }
        }

        byte[] Read(long offset, long size)
        {
            RequireIntact(offset >= 0 && size <= stream.Length - offset);
            Require(size < int.MaxValue, "A part of this pack is too large for this loader.");
            var bytes = new byte[size];
            lock (stream)
            {
                stream.Position = offset;
                Fill(stream, bytes);
            }
            return bytes;
        }

        static void Fill(Stream source, byte[] bytes)
        {
            for (int done = 0, got; done < bytes.Length; done += got)
                Require((got = source.Read(bytes, done, bytes.Length - done)) > 0, "The bytes end too soon.");
        }

        static byte[] Inflate(byte[] packed)
        {
            long size = packed.Length < 4 ? -1L : BitConverter.ToUInt32(packed, packed.Length - 4);
            RequireIntact(size >= 0 && size <= MostRecordBytes && size / 1032 <= packed.Length);
            var bytes = new byte[size];
            using (var gzip = new GZipStream(new MemoryStream(packed), CompressionMode.Decompress))
                try { Fill(gzip, bytes); }
                catch (Exception error) when (error is IOException || error is InvalidDataException)
                { throw new PackException(Damaged, error); }
            return bytes;
        }

        static void Parse(byte[] bytes, Action<BinaryReader> read)
        {
            var reader = new BinaryReader(new MemoryStream(bytes));
            try { read(reader); }
            catch (EndOfStreamException error) { throw new PackException(Damaged, error); }
            RequireIntact(reader.BaseStream.Position == bytes.Length);
        }

        static int Count(BinaryReader r)
        {
            uint count = r.ReadUInt32();
            RequireIntact(count <= r.BaseStream.Length - r.BaseStream.Position);
            return (int)count;
        }

        static T[] List<T>(BinaryReader r, Func<T> item)
        {
            var items = new List<T>();
            for (int count = Count(r); count > 0; --count) items.Add(item());
            return items.ToArray();
        }

        static string Text(BinaryReader r) => Encoding.UTF8.GetString(r.ReadBytes(Count(r)));

        static Moment ReadMoment(BinaryReader r) => new Moment
        {
            Count = r.ReadInt64(), Numerator = r.ReadUInt32(), Denominator = r.ReadUInt32(), Seconds = r.ReadDouble()
        };

        static Dictionary<string, Field> ReadFields(BinaryReader r)
        {
            var fields = new Dictionary<string, Field>();
            foreach (Field field in List(r, () => new Field { Key = Text(r), Value = Text(r), Asset = r.ReadInt32() }))
                fields[field.Key] = field;
            return fields;
        }

        static bool HasTag(byte[] key, byte[] context, byte[] bytes, int tagAt)
        {
            using (var hmac = new HMACSHA256(key))
            {
                hmac.TransformBlock(context, 0, context.Length, null, 0);
                hmac.TransformBlock(bytes, 0, tagAt, null, 0);
                hmac.TransformFinalBlock(bytes, 0, 0);
                byte[] tag = hmac.Hash;
                int difference = 0; // The same time wherever they differ.
                for (int index = 0; index < 32; ++index) difference |= tag[index] ^ bytes[tagAt + index];
                return difference == 0;
            }
        }

        static bool IsPinned(X509Certificate shown, byte[] pinned)
        {
            var certificate = new X509Certificate2(pinned);
            return shown != null && shown.GetRawCertData().SequenceEqual(pinned) &&
                   certificate.NotBefore <= DateTime.Now && DateTime.Now <= certificate.NotAfter;
        }

        static byte[] PemBytes(string pem, string label)
        {
            Match block = Regex.Match(pem, "-----BEGIN (?:RSA )?" + label + @"-----([\sA-Za-z0-9+/=]+)-----END");
            try { if (block.Success) return Convert.FromBase64String(block.Groups[1].Value); }
            catch (FormatException) { }
            throw new PackException("This is not a " + label.ToLowerInvariant() + " in PEM without a passphrase.");
        }

        // Unity's class library reads no PEM. In every form of an RSA key, its numbers are the last integers.
        static RSACryptoServiceProvider ReadKey(string pem, bool isPrivate)
        {
            const string NotRsa = "This is not an RSA key of 2048 bits or more.";
            byte[] der = PemBytes(pem, isPrivate ? "PRIVATE KEY" : "PUBLIC KEY");
            var numbers = new List<byte[]>();
            for (int at = 0; at + 2 <= der.Length;)
            {
                int type = der[at++], length = der[at++], digits = length < 0x80 ? 0 : length - 0x80;
                Require(digits <= 2 && at + digits <= der.Length, NotRsa);
                for (length = digits > 0 ? 0 : length; digits > 0; --digits) length = length << 8 | der[at++];
                Require(length <= der.Length - at, NotRsa);
                if (type == 0x02) numbers.Add(der.Skip(at).Take(length).SkipWhile(digit => digit == 0).ToArray());
                // Step into sequences, octet strings and bit strings, and over the rest.
                at += type == 0x30 || type == 0x04 ? 0 : type == 0x03 ? 1 : length;
            }
            int first = numbers.Count - (isPrivate ? 8 : 2);
            Require(first >= 0 && numbers[first].Length >= 256 &&
                    (numbers[first].Length > 256 || numbers[first][0] >= 0x80), NotRsa);
            var key = new RSAParameters { Modulus = numbers[first], Exponent = numbers[first + 1] };
            Func<int, int, byte[]> padded = (index, size) =>
                new byte[Math.Max(0, size - numbers[first + index].Length)].Concat(numbers[first + index]).ToArray();
            if (isPrivate)
            {
                int half = (key.Modulus.Length + 1) / 2;
                key.D = padded(2, key.Modulus.Length);
                key.P = padded(3, half); key.Q = padded(4, half);
                key.DP = padded(5, half); key.DQ = padded(6, half); key.InverseQ = padded(7, half);
            }
            var rsa = new RSACryptoServiceProvider { PersistKeyInCsp = false };
            try { rsa.ImportParameters(key); }
            catch (CryptographicException error) { throw new PackException(NotRsa, error); }
            finally { Wipe(der, key.D, key.P, key.Q, key.DP, key.DQ, key.InverseQ); Wipe(numbers.ToArray()); }
            return rsa;
        }

        static byte[] Sha256(byte[] bytes)
        {
            using (var hash = new SHA256Managed()) return hash.ComputeHash(bytes);
        }

        static byte[] Slice(byte[] bytes, int offset, int size) => new ArraySegment<byte>(bytes, offset, size).ToArray();

        static void Wipe(params byte[][] secrets)
        {
            foreach (byte[] secret in secrets.Where(each => each != null)) Array.Clear(secret, 0, secret.Length);
        }

        const string Damaged = "This pack was changed or damaged.";
        static void RequireIntact(bool holds) => Require(holds, Damaged);

        static void Require(bool holds, string refusal)
        {
            if (!holds) throw new PackException(refusal);
        }
    }
}
