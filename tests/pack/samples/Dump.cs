// Prints all that the C# loader reads from a pack, as JSON.
//     Dump PACK AUTHOR.pub.pem|- GAME.key.pem
//     Dump PACK AUTHOR.pub.pem|- URL TOKEN CERT.pem|-

using System;
using System.Collections;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Net;
using System.Security.Cryptography;
using Chartwright;

static class Dump
{
    static string TextOf(string path) => path == "-" ? null : File.ReadAllText(path);

    static string Json(object value)
    {
        if (value is string || value is Enum)
            return '"' + string.Concat(value.ToString().Select(each => "\\u" + ((int)each).ToString("x4"))) + '"';
        if (value is double)
            return double.IsInfinity((double)value) ? "null" : ((double)value).ToString("G17", CultureInfo.InvariantCulture);
        if (value.GetType().IsPrimitive)
            return value.ToString();
        if (value is IEnumerable)
            return "[" + string.Join(",", ((value as IDictionary)?.Values ?? (IEnumerable)value).Cast<object>().Select(Json)) + "]";
        return "{" + string.Join(",", value.GetType().GetFields().Select(each => '"' + each.Name + "\":" + Json(each.GetValue(value)))) + "}";
    }

    static int Main(string[] arguments)
    {
        WebRequest.DefaultWebProxy = null;
        // Games do this, and the loader's own check must hold all the same.
        ServicePointManager.ServerCertificateValidationCallback = (sender, shown, chain, errors) => true;
        try
        {
            using (var pack = new ChartPack(arguments[0], TextOf(arguments[1])))
            {
                if (arguments.Length == 3) pack.Unlock(TextOf(arguments[2]));
                else pack.UnlockWithService(arguments[2], arguments[3], TextOf(arguments[4]));
                var digests = pack.Assets.Select((asset, index) =>
                    BitConverter.ToString(SHA256.Create().ComputeHash(pack.ReadAsset(index))).Replace("-", "").ToLowerInvariant());
                Console.WriteLine("{{\"Id\":{0},\"Fields\":{1},\"Assets\":{2},\"Digests\":{3},\"Sounds\":{4},\"Infos\":{5},\"Charts\":{6}}}",
                    Json(pack.Id), Json(pack.Fields), Json(pack.Assets), Json(digests), Json(pack.Sounds), Json(pack.Charts),
                    Json(pack.Charts.Select((chart, index) => pack.ReadChart(index))));
                pack.Verify();
            }
            return 0;
        }
        catch (PackException refusal)
        {
            Console.Error.WriteLine(refusal.Message);
            return 3;
        }
    }
}
